#include "ui/panels/run_cards.h"

#include <QLabel>

#include "core/analysis/scaling_advice.h"
#include "ui/learners/outcome_words.h"
#include "ui/panels/run_content.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/refresh.h"

namespace plab {

Series RunCards::curve(const RunPtr& run, const QString& endLabel) {
    const auto seriesOf = [&](const auto& values) {
        return Series::of(OutcomeWords::dataName(*run), colourOf(*run), run, values);
    };
    Series series =
        run->losses().empty() ? seriesOf(run->correctionsPerEpoch()) : seriesOf(run->losses());
    series.endLabel = endLabel;
    return series;
}

Card* RunCards::chart(Training& training) {
    QLabel* title = heading({});
    auto* chart = new EpochChart;
    chart->setKey([title] { return Prose{{{strong(title->text())}}}; });
    refreshOn(chart, training, &Training::runChanged, [title, chart, &training] {
        const bool losses = training.run().problem().learner().traits().minimisesError;
        title->setText(losses ? tr("Mean squared error per epoch") : tr("Corrections per epoch"));
        chart->setAccessibleName(title->text());
        chart->setValueAxis({}, !losses);
        RunPtr companion = training.companion();
        // Its errors would flatten the curve of the run on show.
        if (companion && companion->stop() == Stop::Diverged) companion.reset();
        std::vector<Series> series;
        for (const RunPtr& run : {training.sharedRun(), companion})
            if (run)
                series.push_back(
                    curve(run, companion ? OutcomeWords::namedCurveEnd(*run) : QString()));
        chart->setSeries(std::move(series));
    });
    QObject::connect(&training, &Training::frameChanged, chart,
                     [chart, &training] { chart->setMarkedEpoch(training.moment().epoch); });
    QObject::connect(chart, &EpochChart::epochChosen, &training, [&training](Count epoch) {
        training.player().seek({Unit::Epoch, epoch});
    });
    chart->setMarkedEpoch(training.moment().epoch);
    auto* card = new Card({title, chart});
    card->body().setStretch(1, 1);
    card->body().setSpacing(0);
    markPart(PagePart::Chart, card);
    return card;
}

Card* RunCards::outcome(Training& training) {
    auto* view = new ProseView("outcome");
    QPushButton* standardise =
        button("standardise", tr("Standardise the features"),
               tr("Shift and scale each feature to mean 0 and deviation 1, and train again"),
               [&training] { training.setMap(FeatureMap::Standardised); });
    auto* card = new Card({view, standardise});
    refreshOn(view, training, &Training::separabilityChanged, [view, standardise, &training] {
        const SeparabilityReport* report = training.separability();
        const bool mustConverge =
            report && report->geometry.separable && !training.run().settings().fixedBias;
        view->setProse(OutcomeWords::card(training.run(), mustConverge));
        standardise->setVisible(wantsScaling(training.run()));
    });

    markPart(PagePart::Outcome, card);
    return card;
}

}  // namespace plab
