#include "ui/panels/step_card.h"

#include "ui/panels/run_content.h"
#include "ui/plots/correction_triangle.h"
#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

std::optional<WeightChange> weightChangeOf(const ChangeName& name, const Moment& moment,
                                           const Frame& frame) {
    if (revealOf(frame) < Reveal::Update) return std::nullopt;
    const auto tip = [](const ScoredNeuron& scored) {
        return QPointF(scored.neuron.weights[0], scored.neuron.weights[1]);
    };
    return WeightChange{tip(moment.before), tip(moment.after), name.text, name.colour,
                        frame.hurried ? 1 : swungShare(frame)};
}

}  // namespace

StepCard::StepCard(Training& training)
    : training_(training),
      introduction_(introduction()),
      working_(new ProseView("stepCard")),
      triangle_(new CorrectionTriangle),
      effect_(new ProseView("stepEffect")) {
    body().setSpacing(0);
    body().addWidget(introduction_);
    body().addWidget(working_);
    body().addWidget(triangle_, 1);
    body().addWidget(effect_);
    body().addStretch();
    markPart(PagePart::Step, this);
    refreshOn(this, {{training, &Training::frameChanged}, partChanges()}, [this] { refresh(); });
}

QString StepCard::plainStep(const Training& training) {
    const StepWords words(training.run(), training.destination());
    return plainText(words.working() + words.effect());
}

QWidget* StepCard::introduction() {
    auto* sentence = new ProseView("introduction");
    QPushButton* lesson =
        button("startLesson", tr("Start lesson 1"), tr("A guided walk through these listings"),
               [this] { emit training_.workspace().lessonWanted("lesson-listings"); });
    QVBoxLayout* stack =
        vbox({sentence, markPart(PagePart::Buttons, boxed(hbox({lesson, nullptr})))});
    whenThemed(sentence, [sentence, stack] {
        sentence->setProse(
            {{{plain(tr("Each point is an advert for a used phone, and the perceptron must learn a "
                        "line that tells the baits, which are scams, from the honest ones."))}}});
        stack->setContentsMargins(0, 0, 0, em(0.9));
    });
    return boxed(vbox({markPart(PagePart::Introduction, boxed(stack))}));
}

bool StepCard::tellsStep() const {
    const Moment& moment = training_.moment();
    return !training_.player().frame().sweeping &&
           (moment.visit || (training_.run().movesOncePerEpoch() && moment.step > 0));
}

void StepCard::refresh() {
    const Frame frame = training_.player().frame();
    const Moment& moment = training_.moment();
    const Run& run = training_.run();
    const StepWords words(run, moment);
    // An epoch's few lines are set large, and so is a step if a scene has put the chart away.
    for (ProseView* text : {working_, effect_})
        text->growing(!tellsStep() || isPartHidden(PagePart::Chart));
    triangle_->setVisible(run.data().features() == 2);
    introduction_->setVisible(moment.step == 0 && run.data().names().subject == Subject::Listings);
    working_->setProse(frame.sweeping ? words.passing(training_.epochLines().front().corrections,
                                                      revealOf(frame), swings(frame))
                                      : words.working(revealOf(frame)));
    const std::optional<ChangeName> change = frame.sweeping ? std::nullopt : words.changeName();
    triangle_->setChange(change && run.data().features() == 2
                             ? weightChangeOf(*change, moment, frame)
                             : std::nullopt);
    Prose effect = frame.sweeping ? Prose() : words.effect(revealOf(frame));
    if (!effect.isEmpty() && triangle_->isHidden()) effect.front().gapAbove = true;
    effect_->setProse(effect);
}

}  // namespace plab
