#include "ui/panels/run_cards.h"

#include "ui/panels/training_plane.h"
#include "ui/plots/epoch_chart.h"
#include "ui/text/outcome_words.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

Series correctionsSeries(const RunPtr& run) {
    const bool allListings = run->data().names().builtIn == "listings-all";
    return Series::of(OutcomeWords::dataName(*run),
                      allListings ? colours().warning : colours().accent, run,
                      run->correctionsPerEpoch());
}

}  // namespace

Card* RunCards::step(Training& training) {
    // High enough for the longest step, so that the cards below stay put.
    auto* view = new ProseView("stepCard", 17.4);
    const auto refresh = [view, &training] {
        const Frame frame = training.player().frame();
        const Moment& moment = frame.hurried ? training.destination() : training.moment();
        view->setProse(StepWords(training.run(), moment).card(revealOf(frame)));
    };
    QObject::connect(&training, &Training::frameChanged, view, refresh);
    whenThemed(view, refresh);
    return new Card({view});
}

QString RunCards::stepText(const Training& training) {
    return plainText(StepWords(training.run(), training.destination()).card());
}

Card* RunCards::chart(Training& training) {
    auto* key = new ProseView("chartKey");
    auto* chart = new EpochChart(true);
    chart->setAccessibleName(tr("Corrections per epoch"));
    const auto refresh = [key, chart, &training] {
        std::vector<Series> series;
        Prose prose{{{strong(tr("Corrections per epoch"))}}};
        for (const RunPtr& run : {training.trained().run, training.trained().companion}) {
            if (!run) continue;
            series.push_back(correctionsSeries(run));
            prose.append({{Span{"— " + OutcomeWords::curve(*run), series.back().colour,
                                series.size() == 1}}});
        }
        key->setProse(prose);
        chart->setSeries(std::move(series));
    };
    QObject::connect(&training, &Training::runChanged, chart, refresh);
    QObject::connect(&training, &Training::frameChanged, chart,
                     [chart, &training] { chart->setMarkedEpoch(training.moment().epoch); });
    QObject::connect(chart, &EpochChart::epochChosen, &training, [&training](Count epoch) {
        training.player().seek({Unit::Epoch, epoch});
    });
    whenThemed(chart, refresh);
    auto* card = new Card({key, chart});
    card->body().setStretch(1, 1);
    card->body().setSpacing(0);
    return card;
}

Card* RunCards::outcome(Training& training) {
    auto* view = new ProseView("outcome");
    const auto refresh = [view, &training] { view->setProse(OutcomeWords::card(training.run())); };
    QObject::connect(&training, &Training::runChanged, view, refresh);
    whenThemed(view, refresh);
    return new Card({view});
}

}  // namespace plab
