#include "ui/pages/train/side_by_side_view.h"

#include "core/data/built_in.h"
#include "ui/learners/outcome_words.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/run_content.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

SideBySideView::SideBySideView(SideBySide& state)
    : state_(state), headline_(new ProseView("sideBySideHeadline")), chart_(new EpochChart) {
    QHBoxLayout* planes = hbox();
    for (int side = 0; side < 2; ++side) {
        Half& half = halves_[side];
        half.title = new ProseView(side == 0 ? "leftTitle" : "rightTitle");
        half.plane = new PlaneView;
        half.plane->setObjectName(side == 0 ? "leftPlane" : "rightPlane");
        half.plane->setAccessibleName(DataWords(*builtInData(builtInNames[side])).title());
        half.plane->setMagnifying(Magnifying::Never);
        half.plane->setKey([title = half.title] { return title->prose(); });
        QVBoxLayout* stack = vbox({half.title, stretched(half.plane)});
        stack->setSpacing(0);
        planes->addLayout(stack, 1);
    }
    chart_->setAccessibleName(tr("Corrections per epoch"));
    body().addWidget(headline_);
    body().addWidget(markPart(PagePart::Planes, boxed(planes)), 7);
    body().addWidget(markPart(PagePart::Chart, chart_), 3);

    connect(chart_, &EpochChart::epochChosen, this,
            [this](Count epoch) { state_.player().seek({Unit::Epoch, epoch}); });
    whenThemed(this, [planes] { planes->setSpacing(em(1)); });
    refreshOn(this, {{state, &SideBySide::changed}, partChanges()}, [this] { showRuns(); });
    refreshOn(this, {{state.player(), &Player::frameChanged}}, [this] { showFrame(); });
}

QString SideBySideView::copyText() const {
    return halves_[0].title->text() + '\n' + halves_[1].title->text();
}

void SideBySideView::showRuns() {
    if (!state_.isOn()) return;
    const std::array<RunPtr, 2> runs = state_.runs();
    std::vector<Series> series;
    for (const RunPtr& run : runs)
        if (run) series.push_back(RunCards::curve(run, OutcomeWords::curveEnd(*run)));
    const bool losses = runs[0] && runs[0]->problem().learner().traits().chartsLoss;
    chart_->setValueAxis(losses ? tr("Error") : tr("Corrections"), !losses);
    chart_->setSeries(std::move(series));

    // With a curved map, the second set is no longer known to have no separating line.
    const bool differ = runs[0] && runs[1] && runs[0]->cleanEpoch() && !runs[1]->cleanEpoch() &&
                        runs[1]->stop() == Stop::EpochLimit && !isCurved(runs[1]->settings().map);
    const DataWords words(*builtInData(builtInNames[0]));
    Paragraph key{
        {words.classSpan(1), plain("   "), words.classSpan(-1), plain("   "),
         muted(tr("Thin lines: all that the rule tried in this epoch. Thick: where it stands."))}};
    if (const FeatureMap map = runs[0] ? runs[0]->settings().map : FeatureMap::None;
        map != FeatureMap::None)
        key.spans << plain("   ") << mapKey(map);
    if (isPartHidden(PagePart::Planes)) {
        key.spans.clear();
        for (const Series& curve : chart_->series())
            key.spans << PlaneCard::lineKey(curve.name, curve.colour) << plain("   ");
    }
    Prose headline{
        large({{strong(differ ? tr("One line settles, the other never will")
                              : tr("One rule and one start, on two sets of listings"))}}),
        key};
    // A lesson has its own caption.
    headline_->setProse(isPartHidden(PagePart::Introduction) ? headline.sliced(1) : headline);
    showFrame();
}

void SideBySideView::showFrame() {
    const Player& player = state_.player();
    if (!state_.isOn() || !player.track()) return;
    const Frame frame = player.frame();
    const Count epoch = player.track()->stepOf(frame.at);
    chart_->setMarkedEpoch(epoch);
    const std::array<RunPtr, 2> runs = state_.wholeRuns();
    for (int side = 0; side < 2; ++side) {
        if (runs[side]) {
            showHalf(halves_[side], runs[side], epoch, frame.phase);
        } else {
            halves_[side].title->setProse({{{muted(tr("No run yet"))}}});
            halves_[side].plane->setContent({.data = builtInData(builtInNames[side])});
        }
    }
}

void SideBySideView::showHalf(Half& half, const RunPtr& run, Count epoch, double share) {
    const Problem& problem = run->problem();
    RunState now = epoch == 0 ? Cursor(problem).state() : run->finalState();
    QString told =
        epoch == 0 ? tr("the start") : tr("stopped after epoch %1").arg(countText(run->epochs()));
    Fan fan;
    if (epoch > 0 && epoch <= run->epochs()) {
        const std::vector<RunState>& lines = half.lines.of(run, epoch);
        now = lines[std::min<Count>(std::ssize(lines) - 1, share * std::ssize(lines))];
        fan = fanOf(*run, lines, now.corrections);
        told = tr("corrections in epoch %1: %2")
                   .arg(countText(epoch), countText(now.corrections - lines.front().corrections));
    }
    half.title->setProse(
        {large({{strong(OutcomeWords::dataName(*run) + " · " + told, colourOf(*run))}})});

    // An epoch's last line comes with its last correction, and a mean moves on until its end.
    if (share >= 1 && epoch > 0 && epoch < run->epochs())
        now = run->cursorAt(epoch * run->stepsPerEpoch()).state();
    if (share >= 1 && epoch >= run->epochs()) now = run->finalState();
    ScoredNeuron scored = scoreNeuron(problem, now.scaled);
    PlaneContent content = restingContent(problem, scored);
    if (const auto answer = problem.learner().answer(*run, now); answer && epoch > 0) {
        scored = scoreNeuron(problem, *answer);
        content.lines.insert(content.lines.begin(), answerLine(problem, scored));
        judgeBy(content, problem, scored);
    }
    content.isWrong = nullptr;
    content.note = tr("Rows wrong: %1").arg(countText(scored.wrongRows));
    content.fan = std::move(fan);
    content.hurried = share < 1;
    // Both planes keep the listings' usual view, so they are framed for no lines.
    static const auto noLines = std::make_shared<const std::vector<Neuron>>();
    content.runLines = noLines;
    half.plane->setContent(std::move(content));
}

}  // namespace plab
