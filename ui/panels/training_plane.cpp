#include "ui/panels/training_plane.h"

#include <QEasingCurve>

#include "core/decimal.h"
#include "ui/panels/run_content.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/refresh.h"

namespace plab {

TrainingPlane::TrainingPlane(Training& training)
    : training_(training), startWhenMoved_(training.settings().start) {
    connect(&training.prediction(), &Watched::changed, this, &TrainingPlane::refresh);
    connect(&training.player(), &Player::moved, this,
            [this] { startWhenMoved_ = training_.settings().start; });
    connect(&plane(), &PlaneView::draggingLine, &training.workspace(), &Workspace::setInGesture);
    connect(&plane(), &PlaneView::lineDragged, this,
            [this](int /*index*/, const Line& line) { dragStart(line); });
    refreshOn(this, training, {&Training::frameChanged, &Training::experimentChanged},
              [this] { refresh(); });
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

void TrainingPlane::refresh() {
    PlaneContent content = trainingContent(training_);
    // The start comes from the experiment and not from the run, so it follows a slider at once.
    const Experiment& experiment = training_.experiment();
    const Neuron& start = experiment.settings.start;
    const Problem& shown = training_.run().problem();
    const bool sameInputs = shown.experiment().data == experiment.data &&
                            shown.mapped()->map() == experiment.settings.map;
    if (sameInputs && training_.moment().step == 0) {
        if (start != training_.moment().after.neuron) {
            const Problem next = Problem::mostExact(experiment);
            PlaneContent moved = neuronContent(next, scoreNeuron(next, next.scaledStart()));
            content.sides = content.nextLine = content.lines.back().line = *moved.sides;
            content.onlyAnswer = moved.onlyAnswer;
            content.isWrong = std::move(moved.isWrong);
        }
        content.lines.back().draggable = !content.curvedBy;
    } else if (sameInputs && start != startWhenMoved_) {
        content.lines.push_back({lineOf(shown, start), colours().accent, Qt::DotLine, 0.18,
                                 tr("start"), true, !content.curvedBy});
    }
    if (const auto asked = training_.prediction().askedRow();
        asked && *asked < content.data->size()) {
        // The rings would give the verdict away.
        content.isWrong = nullptr;
        content.onlyAnswer.reset();
        content.inputRow.reset();
        content.markedRows = {
            {*asked, {strong(tr("row %1").arg(countText(*asked + 1)) + " ?", colours().accent)}}};
        content.follow = true;
    }
    const QList<Span> keys = trainingKeys(training_, content);
    setContent(std::move(content), keys);
}

}  // namespace plab
