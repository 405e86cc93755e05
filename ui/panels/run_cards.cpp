#include "ui/panels/run_cards.h"

#include <QLabel>

#include "core/analysis/scaling_advice.h"
#include "ui/learners/outcome_words.h"
#include "ui/panels/run_scene.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/views.h"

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
    const auto refresh = [title, chart, &training] {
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
    };
    QObject::connect(&training, &Training::frameChanged, chart,
                     [chart, &training] { chart->setMarkedEpoch(training.moment().epoch); });
    QObject::connect(chart, &EpochChart::epochChosen, &training, [&training](Count epoch) {
        training.player().seek({Unit::Epoch, epoch});
    });
    QObject::connect(&training, &Training::runChanged, chart, refresh);
    whenThemed(chart, refresh);
    chart->setMarkedEpoch(training.moment().epoch);
    auto* card = new Card({title, chart});
    card->body().setStretch(1, 1);
    card->body().setSpacing(0);
    markView(View::Chart, card);
    return card;
}

Card* RunCards::outcome(Training& training) {
    auto* view = new ProseView("outcome");
    QPushButton* standardise =
        button("standardise", tr("Standardise the features"),
               tr("Shift and scale each feature to mean 0 and deviation 1, and train again"),
               [&training] { training.setMap(FeatureMap::Standardised); });
    auto* card = new Card({view, standardise});
    const auto refresh = [view, standardise, &training] {
        const Verdict* verdict = training.verdict();
        const bool mustConverge =
            verdict && verdict->geometry.separable && !training.run().settings().fixedBias;
        view->setProse(OutcomeWords::card(training.run(), mustConverge));
        standardise->setVisible(wantsScaling(training.run()));
    };
    QObject::connect(&training, &Training::verdictChanged, view, refresh);
    whenThemed(view, refresh);
    markView(View::Outcome, card);
    return card;
}

}  // namespace plab
