#include "ui/learners/outcome_words.h"

#include <algorithm>

#include "core/analysis/scaling_advice.h"
#include "ui/learners/learner_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

Prose OutcomeWords::card(const Run& run, bool mustConverge, const TestScores* scores) {
    if (run.data().size() == 0)
        return {
            {{strong(tr("Nothing to train on"))}},
            {{muted(tr("There are no rows yet. Add some on the Data page, or open a table."))}}};
    if (run.stop() == Stop::Withheld)
        return {{{strong(tr("Will it ever stop?"))}},
                asDetail({{muted(tr("The outcome appears at the end of the run."))}})};
    if (run.epochs() == 0) return {{{strong(tr("No run yet"))}}};
    const bool exact = run.problem().arithmetic() == Arithmetic::Exact;
    Prose prose{{{strong(headline(run))}}};
    if (!run.data().hasBothClasses())
        prose.append({{plain(tr("All rows are of one class, so there is nothing to separate. Add a "
                                "row of the other class."),
                             colours().warning)}});
    if (run.cycle()) prose.append({{plain(cycle(*run.cycle()), colours().warning)}});
    if (run.cycle() && mustConverge && !exact)
        prose.append({{plain(
            tr("A line exists, but float arithmetic rounds away the tiny gap between the classes."),
            colours().warning)}});
    if (const auto reason = reasonToScale(run))
        prose.append({{plain(reason == ScalingReason::FarFromOrigin
                                 ? tr("Rows this far from the origin make the rule slow.")
                                 : tr("Features of such different sizes make the rule slow."),
                             colours().warning)}});
    if (run.stop() != Stop::StillRunning) prose += wordsOf(run.problem().learner()).outcome(run);
    if (run.stop() == Stop::Diverged) return prose;
    if (scores) return prose + testLines(run, *scores);
    prose.append({{muted(tr("Corrections: %1 · wrong at the end: %2 of %3")
                             .arg(countText(run.corrections()), countText(run.finalWrongRows()),
                                  countText(run.data().size())))}});
    prose.append({{muted(learnedNeuronText(run.finalJudge(), run.finalWrongRows()))}});
    if (run.settings().thresholdNotation) prose.back().spans << muted(" = −θ");
    if (!exact) prose.back().spans << muted(" · " + tr("float arithmetic"));
    return prose;
}

QString OutcomeWords::headline(const Run& run) {
    const QString epochs = countText(run.epochs());
    if (run.stop() == Stop::Converged)
        return tr("End of the run: converges at epoch %1").arg(epochs);
    if (run.stop() == Stop::StillRunning) return tr("Still training, at epoch %1").arg(epochs);
    if (run.stop() == Stop::Diverged) return tr("End of the run: diverges in epoch %1").arg(epochs);
    if (run.cycle()) return tr("End of the run: repeats a cycle for ever");
    return tr("End of the run: stops at the limit, epoch %1").arg(epochs);
}

QString OutcomeWords::cycle(const Cycle& cycle) {
    if (cycle.firstEpoch == 0)
        return tr("After epoch %1 the weights are back at the start.")
            .arg(countText(cycle.repeatEpoch));
    return tr("The same weights after epochs %1 and %2.")
        .arg(countText(cycle.firstEpoch), countText(cycle.repeatEpoch));
}

QString OutcomeWords::dataName(const Run& run) {
    const std::string& builtIn = run.data().names().builtIn;
    const QString rows = countText(run.data().size());
    if (builtIn == "listings-separable") return tr("%1 cheaper listings").arg(rows);
    if (builtIn != "listings-all") return tr("%1 rows").arg(rows);
    const bool whole = run.data().size() == run.problem().mapped()->original()->size();
    return (whole ? tr("All %1 listings") : tr("%1 of all listings")).arg(rows);
}

QString OutcomeWords::curveEnd(const Run& run) {
    if (run.stop() == Stop::Converged)
        return tr("none in epoch %1: it stops").arg(countText(run.epochs()));
    if (run.stop() == Stop::Diverged) return tr("diverges");
    if (run.stop() != Stop::EpochLimit || run.epochs() == 0) return {};
    if (run.cleanEpoch()) return tr("none from epoch %1").arg(countText(*run.cleanEpoch()));
    if (!run.losses().empty()) return tr("ends at %1").arg(roundedText(run.losses().back(), 3));
    return tr("never below %1").arg(countText(std::ranges::min(run.correctionsPerEpoch())));
}

QString OutcomeWords::namedCurveEnd(const Run& run) {
    const QString name =
        run.data().names().builtIn == "listings-all" ? tr("all listings") : tr("cheaper ones");
    const QString end = run.stop() == Stop::Converged
                            ? tr("none in epoch %1").arg(countText(run.epochs()))
                            : curveEnd(run);
    return end.isEmpty() ? name : name + ": " + end;
}

Prose OutcomeWords::testLines(const Run& run, const TestScores& scores) {
    const MappedRows& test = run.problem().mapped()->test();
    const auto lines = [](const QString& title, const Confusion& score, Count rows,
                          const QColor& colour) {
        return Prose{
            spaced(large({{strong(title.arg(countText(score.wrong()), countText(rows)), colour)}})),
            {{muted(tr("▲ caught: %1 · missed: %2 · false alarms: %3")
                        .arg(countText(score.caught), countText(score.missed),
                             countText(score.falseAlarms)))}}};
    };
    Prose prose =
        lines(tr("Training rows wrong: %1 of %2"), scores.training, run.data().size(),
              colours().accent) +
        lines(tr("Test rows wrong: %1 of %2"), scores.test, test.inputs->size(), colours().warning);
    if (!test.leftOut.empty())
        prose.append({{plain(tr("Test rows that the feature map cannot take: %1")
                                 .arg(countText(std::ssize(test.leftOut))))}});
    return prose;
}

}  // namespace plab
