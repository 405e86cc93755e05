#include "ui/pages/compare/method_words.h"

#include "ui/learners/learner_words.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

QString MethodWords::name(Method method, const Run& run, const MethodResult* result) {
    const Dataset& data = run.data();
    const Learner& learner = run.problem().learner();
    switch (method) {
    case Method::Rosenblatt:
        return wordsOf(&learner == &pocketLearner() ? rosenblatt() : learner).title();
    case Method::Scikit: return tr("scikit-learn");
    case Method::Pocket: return tr("Pocket");
    case Method::Logistic: return tr("Logistic");
    case Method::Best:
        return result && result->ending == Ending::Budget ? tr("Best found") : tr("Best possible");
    case Method::Baseline: break;
    }
    return tr("Always “%1”")
        .arg(DataWords(data).className(baseline(data).neuron.bias > 0 ? 1 : -1));
}

Span MethodWords::ending(Ending ending) {
    switch (ending) {
    case Ending::ByItself: return plain(tr("stopped by itself"));
    case Ending::EpochLimit: return plain(tr("cut off at the limit"), colours().warning);
    case Ending::Diverged: return plain(tr("diverged"), colours().warning);
    case Ending::Budget: return plain(tr("budget reached"), colours().warning);
    case Ending::Exhaustive: return muted(tr("exact search"));
    case Ending::NoTraining: break;
    }
    return muted(tr("no training"));
}

QStringList MethodWords::scoreHeads(const Dataset& data) {
    const bool baits = data.names().subject == Subject::Listings;
    return {tr("rows wrong"), tr("accuracy"), baits ? tr("baits caught") : tr("▲ caught"),
            baits ? tr("baits missed") : tr("▲ missed"), tr("false alarms")};
}

QList<Span> MethodWords::scoreCells(const MethodResult& result) {
    const Confusion& score = result.score;
    // Rounding must not call a line with wrong rows perfect.
    const double right = std::min(1 - static_cast<double>(score.wrong()) / result.data()->size(),
                                  score.wrong() > 0 ? 0.999 : 1);
    return {strong(countText(score.wrong())), plain(percentText(right)),
            plain(countText(score.caught)), plain(countText(score.missed)),
            plain(countText(score.falseAlarms))};
}

Prose MethodWords::detail(Method method, const MethodResult& result,
                          const std::optional<Perceptrons>& both,
                          const std::optional<PocketResult>& pocket,
                          const std::optional<LogisticResult>& logistic) {
    const auto told = [](const QString& weights, const QString& story) {
        return Prose{{{plain(weights)}}, spaced({{plain(story)}})};
    };
    const auto learned = [&] { return learnedNeuronText(result.judge, result.score.wrong()); };
    if (both && method == Method::Rosenblatt)
        return told(learned(),
                    tr("The result of the run on the Train page. Corrections per epoch: %1.")
                        .arg(correctionsText(*both->run)));
    if (both && method == Method::Scikit)
        return told(learned(), tr("Rosenblatt's rule at the same rate and limit, but from zero, "
                                  "and a row on the line is "
                                  "always corrected. Corrections per epoch: %1.")
                                   .arg(correctionsText(*both->scikitRun)));
    if (pocket && method == Method::Pocket) return told(learned(), pocketStory(pocket->kept));
    if (logistic && method == Method::Logistic)
        return told(solvedNeuronText(result.judge),
                    tr("It seeks the likeliest probabilities (C = %1), not the fewest wrong rows, "
                       "so another line may make fewer mistakes.")
                        .arg(numberText(logistic->c)));
    if (method == Method::Best)
        return told(solvedNeuronText(result.judge),
                    result.ending == Ending::Exhaustive
                        ? tr("No straight line has fewer wrong rows.")
                        : tr("A better line may exist. The search is exact for up to %1 distinct "
                             "points that are not extremely close together.")
                              .arg(countText(bestLineExactPoints)));
    return {
        {{plain(tr("It ignores the features and answers the larger class. A method that cannot "
                   "beat this has learned nothing useful."))}}};
}

QString MethodWords::pocketStory(const Pocket& kept) {
    QString story =
        kept.best().correction == 0
            ? tr("It keeps the best line of the run on the Train page: here, the start.")
            : tr("It keeps the best line of the run on the Train page: here, the one at correction "
                 "%1.")
                  .arg(countText(kept.best().correction));
    if (!kept.budgetReached) return story;
    return story + ' ' +
           tr("Its budget of %1 values ran out, so it judged only the first %2 lines and the last.")
               .arg(countText(pocketBudget), countText(kept.judgedCorrections));
}

Prose MethodWords::scikitNote(const Perceptrons& both) {
    const Paragraph agreeing{
        {plain(tr("%1 and scikit-learn give the same answer on %2 of %3 rows.")
                   .arg(name(Method::Rosenblatt, *both.run, nullptr), countText(both.sameAnswers),
                        countText(both.run->data().size())))}};
    if (both.stops.empty())
        return {{{strong(tr("scikit-learn's perceptron converges."))}},
                {{plain(tr("Corrections per epoch: %1.").arg(correctionsText(*both.scikitRun)))}},
                agreeing};
    Paragraph stops{{plain(tr("Rows wrong:"))}};
    for (const EarlyStop& stop : both.stops) {
        const QString text =
            tr("%1 after epoch %2").arg(countText(stop.wrongRows), countText(stop.epochs));
        stops.spans << plain(stops.spans.size() > 1 ? "; " : " ")
                    << Span{.text = text, .bold = stop.epochs == both.scikitRun->epochs()};
    }
    const bool varies = std::ranges::any_of(both.stops, [&](const EarlyStop& stop) {
        return stop.wrongRows != both.stops[0].wrongRows;
    });
    return {{{strong(varies ? tr("Where scikit-learn stops is luck: its line is still moving.")
                            : tr("scikit-learn was still correcting when the limit stopped it."),
                     colours().warning)}},
            stops,
            agreeing};
}

}  // namespace plab
