#include "ui/pages/train/training_plane.h"

#include <QEasingCurve>

#include "core/decimal.h"
#include "ui/pages/train/pin_words.h"
#include "ui/pages/train/probe_words.h"
#include "ui/panels/run_content.h"
#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"

namespace plab {

TrainingPlane::TrainingPlane(TrainState& state)
    : state_(state), training_(state.training()), startWhenMoved_(training_.settings().start) {
    Training& training = training_;
    connect(&plane(), &PlaneView::planeClicked, this, &TrainingPlane::probeAt);
    connect(&training.player(), &Player::moved, this,
            [this] { startWhenMoved_ = training_.settings().start; });
    connect(&plane(), &PlaneView::draggingLine, &training.workspace(), &Workspace::setInGesture);
    connect(&plane(), &PlaneView::lineDragged, this,
            [this](int /*index*/, const Line& line) { dragStart(line); });
    refreshOn(this,
              {state,
               partChanges(),
               training.prediction(),
               {training, &Training::frameChanged},
               {training, &Training::experimentChanged}},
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

void TrainingPlane::probeAt(QPointF point) {
    const Viewport& view = plane().viewport();
    const std::optional<ProbeMark>& shown = plane().content().probe;
    if (shown && QLineF(view.toPixel(shown->at), view.toPixel(point)).length() < em(0.9))
        return state_.setProbing(false);
    state_.look(&TrainChoices::probe, Probe{{point.x(), point.y()}});
}

bool TrainingPlane::addPinnedLine(PlaneContent& content) const {
    const RunPtr pinned = state_.pinnedRun();
    if (!pinned || !hasSameAxes(pinned->originalRows()->names(), content.data->names()))
        return false;
    // A curve is drawn through the plane's own map, so the two runs must share it.
    const FeatureMap map = pinned->settings().map;
    if ((content.curvedBy || isCurved(map)) && map != training_.run().settings().map) return false;
    content.lines.insert(content.lines.begin(),
                         {lineOf(pinned->problem(), pinned->finalNeuron()), PinWords::colour(),
                          Qt::DashLine, 0.18, PinWords::name()});
    return true;
}

void TrainingPlane::refresh() {
    if (!training_.hasPlane()) return;
    if (isPartHidden(PagePart::Line)) return setContent({.data = training_.run().originalRows()});
    PlaneContent content = trainingContent(training_);
    // The start comes from the experiment and not from the run, so it follows a slider at once.
    const Experiment& experiment = training_.experiment();
    const Neuron& start = experiment.settings.start;
    const Problem& shown = training_.run().problem();
    const bool sameInputs = shown.experiment().data == experiment.data &&
                            shown.mapped()->map() == experiment.settings.map &&
                            shown.mapped()->testChoice() == experiment.settings.test;
    if (sameInputs && training_.moment().step == 0) {
        if (start != training_.moment().after.neuron) {
            const Problem next = Problem::mostExact(experiment);
            PlaneContent moved = restingContent(next, scoreNeuron(next, next.scaledStart()));
            content.sides = content.nextLine = content.lines.back().line = *moved.sides;
            content.onlyAnswer = moved.onlyAnswer;
            content.isWrong = std::move(moved.isWrong);
            if (moved.testRows == content.testRows)
                content.isTestRowWrong = std::move(moved.isTestRowWrong);
        }
        content.lines.back().draggable = !content.curvedBy;
    } else if (sameInputs && start != startWhenMoved_) {
        content.lines.push_back({lineOf(shown, start), colours().accent, Qt::DotLine, 0.18,
                                 tr("start"), true, !content.curvedBy});
    }
    if (const auto asked = training_.prediction().askedRow();
        asked && *asked < content.data->size()) {
        // The rings would give the verdict away.
        content.isWrong = content.isTestRowWrong = nullptr;
        content.onlyAnswer.reset();
        content.inputRow.reset();
        content.markedRows = {
            {*asked,
             {strong(tr("row %1").arg(countText(content.data->number(*asked))) + " ?",
                     colours().accent)}}};
        content.follow = true;
    }
    QList<Span> keys = trainingKeys(training_, content);
    if (addPinnedLine(content)) keys << lineKey(PinWords::name(), PinWords::colour(), Qt::DashLine);
    content.probe = ProbeWords::mark(state_);
    setContent(std::move(content), keys);
}

}  // namespace plab
