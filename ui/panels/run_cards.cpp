#include "ui/panels/run_cards.h"

#include "core/analysis/scaling_advice.h"
#include "ui/learners/outcome_words.h"
#include "ui/panels/run_content.h"
#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

Series RunCards::curve(const RunPtr& run, const QString& endLabel) {
    const auto seriesOf = [&](const auto& values) {
        return Series::of(OutcomeWords::dataName(*run), colourOf(*run), run, values);
    };
    Series series =
        run->losses().empty() ? seriesOf(run->correctionsPerEpoch()) : seriesOf(run->losses());
    series.endLabel = endLabel;
    if (!run->losses().empty()) series.start = run->startLoss();
    return series;
}

Card* RunCards::outcome(Training& training) {
    auto* view = new ProseView("outcome");
    QPushButton* standardise =
        button("standardise", tr("Standardise the features"),
               tr("Shift and scale each feature to mean 0 and deviation 1, and train again"),
               [&training] { training.setMap(FeatureMap::Standardised); });
    auto* card = new Card({view, standardise});
    refreshOn(view, {{training, &Training::separabilityChanged}}, [view, standardise, &training] {
        const SeparabilityReport* report = training.separability();
        const bool mustConverge =
            report && report->geometry.separable && !training.run().settings().fixedBias;
        view->setProse(
            OutcomeWords::card(training.run(), mustConverge, training.shown().testScores.get()));
        standardise->setVisible(reasonToScale(training.run()).has_value());
    });

    refreshOn(view, {partChanges()}, [view] { view->growing(isPartHidden(PagePart::Step)); });
    markPart(PagePart::Outcome, card);
    return card;
}

}  // namespace plab
