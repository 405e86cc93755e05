#include "ui/panels/run_cards.h"

#include "ui/panels/training_plane.h"
#include "ui/plots/epoch_chart.h"
#include "ui/text/outcome_words.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/views.h"

namespace plab {
namespace {

Series correctionsSeries(const RunPtr& run) {
    const bool allListings = run->data().names().builtIn == "listings-all";
    return Series::of(OutcomeWords::dataName(*run),
                      allListings ? colours().warning : colours().accent, run,
                      run->correctionsPerEpoch());
}

Card* asView(View view, Card* card) {
    markView(view, card);
    return card;
}

/// The whole epochs that may be shown: all, unless the outcome is held back.
Count epochsOnShow(const Training& training) {
    return training.outcomeHidden() ? training.moment().step / training.run().stepsPerEpoch()
                                    : maxEpochs;
}

/// Calls `refresh` whenever the run, or how much of it may be shown, changes.
void followRun(Training& training, QWidget* owner, const std::function<void()>& refresh) {
    QObject::connect(&training, &Training::runChanged, owner, refresh);
    QObject::connect(&training.workspace(), &Workspace::secrecyChanged, owner, refresh);
    QObject::connect(&training, &Training::frameChanged, owner,
                     [&training, refresh, shown = epochsOnShow(training)]() mutable {
                         if (const Count epochs = epochsOnShow(training);
                             std::exchange(shown, epochs) != epochs)
                             refresh();
                     });
    whenThemed(owner, refresh);
}

}  // namespace

Card* RunCards::step(Training& training) {
    auto* view = new ProseView("stepCard");
    const auto refresh = [view, &training] {
        const Frame frame = training.player().frame();
        const bool byEpoch = training.player().unit() == Unit::Epoch;
        // High enough for the longest step, so that the cards below stay put.
        view->setLeastHeight(byEpoch ? 13 : 16.6);
        const Moment& moment = frame.hurried || byEpoch ? training.nextStop() : training.moment();
        view->setProse(StepWords(training.run(), moment)
                           .withoutTotals(training.outcomeHidden())
                           .card(revealOf(frame)));
    };
    QObject::connect(&training, &Training::frameChanged, view, refresh);
    QObject::connect(&training.player(), &Player::modeChanged, view, refresh);
    whenThemed(view, refresh);
    return asView(View::Step, new Card({view}));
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
            // The other run is an outcome too.
            if (!run || (!series.empty() && training.workspace().holdsOutcome())) continue;
            series.push_back(correctionsSeries(run));
            series.back().epochs = std::min(run->epochs(), epochsOnShow(training));
            if (training.outcomeHidden()) series.back().name = OutcomeWords::rowCount(*run);
            const QString name =
                training.outcomeHidden() ? series.back().name : OutcomeWords::curve(*run);
            prose.append({{Span{"— " + name, series.back().colour, series.size() == 1}}});
        }
        key->setProse(prose);
        chart->setSeries(std::move(series));
    };

    QObject::connect(&training, &Training::frameChanged, chart,
                     [chart, &training] { chart->setMarkedEpoch(training.moment().epoch); });
    QObject::connect(chart, &EpochChart::epochChosen, &training, [&training](Count epoch) {
        training.player().seek({Unit::Epoch, epoch});
    });
    followRun(training, chart, refresh);
    chart->setMarkedEpoch(training.moment().epoch);
    auto* card = new Card({key, chart});
    card->body().setStretch(1, 1);
    card->body().setSpacing(0);
    chart->setKey([key] { return key->prose(); });
    return asView(View::Chart, card);
}

Card* RunCards::outcome(Training& training) {
    auto* view = new ProseView("outcome");
    const auto refresh = [view, &training] {
        view->setProse(training.outcomeHidden()
                           ? Prose{{{strong(tr("Will it ever stop?"))}},
                                   {{muted(tr("The outcome appears at the end of the run."))}}}
                           : OutcomeWords::card(training.run()));
    };
    followRun(training, view, refresh);
    return asView(View::Outcome, new Card({view}));
}

}  // namespace plab
