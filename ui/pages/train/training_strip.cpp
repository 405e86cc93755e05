#include "ui/pages/train/training_strip.h"

#include <QBoxLayout>

#include "ui/learners/step_words.h"
#include "ui/pages/train/probe_words.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/run_content.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/widgets/prose_view.h"

namespace plab {

TrainingStrip::TrainingStrip(TrainState& state)
    : state_(state),
      training_(state.training()),
      key_(new ProseView("stripKey")),
      view_(new NeuronView) {
    body().addWidget(key_);
    body().addWidget(view_, 1);
    view_->setKey([this] { return key_->prose(); });
    connect(view_, &NeuronView::drawn, this, [this](const std::vector<double>& pixels) {
        state_.look(&TrainChoices::probe,
                    pixels.empty() ? std::nullopt : std::optional(Probe{pixels}));
    });
    refreshOn(this, {state, {training_, &Training::frameChanged}}, [this] { refresh(); });
}

void TrainingStrip::refresh() {
    const Run& run = training_.run();
    if (run.data().features() == 2) return;
    const MappedData& mapped = *run.problem().mapped();
    const Moment& moment = training_.moment();
    const Frame frame = training_.player().frame();
    NeuronContent content{.data = mapped.inputs(),
                          .before = moment.before.neuron,
                          .after = moment.after.neuron,
                          .zBefore = moment.before.z,
                          .zAfter = moment.after.z,
                          .swung = moment.visit || run.movesOncePerEpoch() ? swungShare(frame) : 1,
                          .atStart = moment.step == 0,
                          .margin = run.problem().rule().margin > 0 ? run.settings().margin : 0};
    if (moment.visit) addVisit(content, frame);
    if (moment.isWholeEpoch()) content.changeSign = 1;
    if (moment.judgedByAnswer && content.swung == 1) {
        content.zBefore = content.zAfter = moment.answer->z;
        addTestRows(content, *moment.answer);
    } else {
        addTestRows(content, content.swung < 1 ? moment.before : moment.after);
    }
    content.probe = ProbeWords::mark(state_);
    if (state_.probe()) content.drawing = state_.probe()->values;
    content.ink = mapped.kept()->magnitude() > 0 ? mapped.kept()->magnitude() : 1;

    QList<Span> keys;
    if (content.testRows) keys << PlaneCard::testRowKey();
    if (mapped.map() != FeatureMap::None) keys << mapKey(mapped.map());
    if (content.margin > 0) keys << PlaneCard::lineKey(PlaneCard::tr("margin"), colours().warning);
    if (content.data->pictureWidth() > 0) {
        keys << muted(tr("A pixel in a class's colour counts towards that class."));
    } else if (moment.answer) {
        content.answer = moment.answer->neuron;
        content.answerColour = answerColour();
        keys << PlaneCard::lineKey(wordsOf(run.problem().learner()).answerName(), answerColour());
    }
    if (content.data->pictureWidth() == 0 && !content.atStart)
        keys << muted(tr("dashed: before the change"));
    key_->setProse(PlaneCard::keyOf(*content.data, keys));
    view_->setContent(std::move(content));
}

void TrainingStrip::addVisit(NeuronContent& content, const Frame& frame) const {
    const Visit& visit = *training_.moment().visit;
    const DataWords words(*content.data);
    const int label = content.data->label(visit.row);
    content.visited = markedRowOf(training_, frame);
    content.visitedTitle =
        revealOf(frame) == Reveal::Row
            ? tr("row %1: %2")
                  .arg(countText(content.data->number(visit.row)), words.className(label))
            : tr("row %1: %2, called %3")
                  .arg(countText(content.data->number(visit.row)), words.className(label),
                       words.className(visit.answer));
    // The row's own z tells which way its picture went into the weights. The batch rule keeps it
    // for later.
    const double moved = (*content.zAfter)[visit.row] - (*content.zBefore)[visit.row];
    if (revealOf(frame) == Reveal::Update && visit.corrected &&
        !training_.run().movesOncePerEpoch())
        content.changeSign = moved < 0 ? -1 : 1;
}

void TrainingStrip::addTestRows(NeuronContent& content, const ScoredNeuron& shown) {
    const Problem& problem = training_.run().problem();
    content.testRows = problem.mapped()->test().inputs;
    if (!content.testRows) return;
    content.testZ = view_->content().testZ;
    if (std::exchange(testedAt_, shown.z) == shown.z && content.testZ) return;
    const Judge judge = Judge(problem, shown.scaled).onRows(content.testRows);
    content.testZ =
        std::make_shared<std::vector<double>>(judge.problem().zOfEveryRow(judge.scaled()));
}

}  // namespace plab
