#include "ui/pages/train/chart_card.h"

#include <QBoxLayout>
#include <QLabel>

#include "ui/learners/outcome_words.h"
#include "ui/pages/train/pin_words.h"
#include "ui/panels/run_cards.h"
#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"

namespace plab {

ChartCard::ChartCard(TrainState& state)
    : state_(state),
      training_(state.training()),
      title_(heading({})),
      measures_(new Segments(
          "chartMeasure", {tr("Wrong rows"), tr("Learning")},
          {tr("The wrong training rows and test rows after each epoch"), tr("The run's own curve")},
          Look::Quiet)),
      chart_(new EpochChart) {
    title_->setWordWrap(true);
    QHBoxLayout* top =
        hbox({stretched(title_), markPart(PagePart::Buttons, boxed(hbox({measures_})))});
    body().addLayout(top);
    body().addWidget(chart_, 1);
    body().setSpacing(0);
    markPart(PagePart::Chart, this);
    chart_->setKey([this] { return Prose{{{strong(title_->text())}}}; });

    connect(measures_, &Segments::chosen, this,
            [&state](int index) { state.look(&TrainChoices::chartsWrongRows, index == 0); });
    connect(chart_, &EpochChart::epochChosen, this,
            [this](Count epoch) { training_.player().seek({Unit::Epoch, epoch}); });
    refreshOn(this, {{training_, &Training::frameChanged}},
              [this] { chart_->setMarkedEpoch(training_.moment().epoch); });
    refreshOn(this, {state, {training_, &Training::runChanged}}, [this] { refresh(); });
}

void ChartCard::refresh() {
    const bool tested = training_.shown().testScores != nullptr;
    const bool wrongRows = tested && state_.value().chartsWrongRows;
    const bool losses = !wrongRows && training_.run().problem().learner().traits().chartsLoss;
    measures_->setVisible(tested);
    measures_->setCurrent(wrongRows ? 0 : 1);
    title_->setText(wrongRows ? tr("Wrong rows per epoch")
                    : losses  ? tr("Mean squared error per epoch")
                              : tr("Corrections per epoch"));
    chart_->setAccessibleName(title_->text());
    chart_->setValueAxis({}, !losses);
    chart_->setSeries(wrongRows ? wrongRowCurves() : runCurves());
}

std::vector<Series> ChartCard::runCurves() const {
    const RunPtr& run = training_.shown().run;
    // A loss and a count of corrections cannot share an axis.
    if (const RunPtr pinned = state_.pinnedRun();
        pinned && pinned->problem().learner().traits().chartsLoss ==
                      run->problem().learner().traits().chartsLoss) {
        Series ghost = RunCards::curve(pinned, PinWords::name());
        ghost.name = PinWords::name();
        ghost.colour = PinWords::colour();
        ghost.style = Qt::DashLine;
        return {RunCards::curve(run, tr("this run")), ghost};
    }
    // A diverging run's errors would flatten the curve of the run on show.
    const RunPtr companion = training_.shown().companion;
    if (!companion || companion->stop() == Stop::Diverged) return {RunCards::curve(run, {})};
    return {RunCards::curve(run, OutcomeWords::namedCurveEnd(*run)),
            RunCards::curve(companion, OutcomeWords::namedCurveEnd(*companion))};
}

std::vector<Series> ChartCard::wrongRowCurves() const {
    const std::shared_ptr<const TestScores>& scores = training_.shown().testScores;
    std::vector curves{
        Series::of(tr("training"), colours().accent, scores, scores->trainingWrongPerEpoch),
        Series::of(tr("test"), colours().warning, scores, scores->testWrongPerEpoch)};
    for (Series& curve : curves) {
        if (curve.epochs > 0)
            curve.endLabel =
                curve.name + ": " + countText(curve.extremes(curve.epochs - 1, curve.epochs).low);
    }
    return curves;
}

}  // namespace plab
