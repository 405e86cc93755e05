#include "ui/panels/training_plane.h"

#include <QEasingCurve>

#include "core/decimal.h"
#include "ui/panels/run_scene.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

TrainingPlane::TrainingPlane(Training& training)
    : training_(training), startWhenMoved_(training.settings().start) {
    connect(&training, &Training::frameChanged, this, &TrainingPlane::refresh);
    connect(&training, &Training::experimentChanged, this, &TrainingPlane::refresh);
    connect(&training.player(), &Player::moved, this,
            [this] { startWhenMoved_ = training_.settings().start; });
    connect(&plane(), &PlaneView::draggingLine, &training.workspace(), &Workspace::setInGesture);
    connect(&plane(), &PlaneView::lineDragged, this,
            [this](int /*index*/, const Line& line) { dragStart(line); });
    whenThemed(this, [this] { refresh(); });
}

void TrainingPlane::dragStart(const Line& line) {
    Neuron start{{line.w1, line.w2}, line.b};
    if (const auto& scaling = training_.run().problem().mapped()->scaling(); !scaling.empty()) {
        start = inStandardUnits(start, scaling);
        for (double* part : {&start.weights[0], &start.weights[1], &start.bias})
            *part = roundToDigits(*part, 3);
    }
    training_.editSettings(tr("move of the start line"),
                           [&](Settings& settings) { settings.start = start; });
}

void TrainingPlane::setAskedRow(std::optional<Count> row) {
    askedRow_ = row;
    refresh();
}

void TrainingPlane::refresh() {
    PlaneScene scene = trainingScene(training_);
    // The start comes from the experiment and not from the run, so it follows a slider at once.
    const Experiment& experiment = training_.experiment();
    const Neuron& start = experiment.settings.start;
    const Problem& shown = training_.run().problem();
    const bool sameInputs = shown.experiment().data == experiment.data &&
                            shown.mapped()->map() == experiment.settings.map;
    if (sameInputs && training_.moment().step == 0) {
        if (start != training_.moment().after.neuron) {
            const Problem next = Problem::mostExact(experiment);
            PlaneScene moved = stageScene(next, stageOf(next, next.scaledStart()));
            scene.sides = scene.nextLine = scene.lines.back().line = *moved.sides;
            scene.onlyAnswer = moved.onlyAnswer;
            scene.isWrong = std::move(moved.isWrong);
        }
        scene.lines.back().draggable = !scene.curvedBy;
    } else if (sameInputs && start != startWhenMoved_) {
        scene.lines.push_back({lineOf(shown, start), colours().accent, Qt::DotLine, 0.18,
                               tr("start"), true, !scene.curvedBy});
    }
    if (askedRow_ && *askedRow_ < scene.data->size()) {
        // The rings would give the verdict away.
        scene.isWrong = nullptr;
        scene.onlyAnswer.reset();
        scene.inputRow.reset();
        scene.spotlights = {
            {*askedRow_,
             {strong(tr("row %1").arg(countText(*askedRow_ + 1)) + " ?", colours().accent)}}};
        scene.follow = true;
    }
    const QList<Span> keys = trainingKeys(training_, scene);
    setScene(std::move(scene), keys);
}

}  // namespace plab
