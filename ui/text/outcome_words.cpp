#include "ui/text/outcome_words.h"

#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// A line through such rows needs a bias that takes very many corrections to build.
bool liesFarFromOrigin(const Dataset& data) {
    const auto isFar = [](Interval range) {
        return range.length() > 0 && std::abs(range.middle()) > 1.5 * range.length();
    };
    return data.size() > 4 && (isFar(data.range(0)) || isFar(data.range(1)));
}

}  // namespace

Prose OutcomeWords::card(const Run& run) {
    if (run.data().size() == 0)
        return {
            {{strong(tr("Nothing to train on"))}},
            {{muted(tr("There are no rows yet. Add some on the Data page, or open a table."))}}};
    if (run.epochs() == 0) return {{{strong(tr("No run yet"))}}};
    const bool exact = run.problem().arithmetic() == Arithmetic::Exact;
    Prose prose{{{strong(headline(run)),
                  muted(" · " + (exact ? tr("exact arithmetic") : tr("float arithmetic")))}}};
    if (!run.data().hasBothClasses())
        prose.append({{plain(tr("All rows are of one class, so there is nothing to separate. Add a "
                                "row of the other class."),
                             colours().warning)}});
    if (run.cycle()) prose.append({{plain(cycle(*run.cycle()), colours().warning)}});
    if (run.stop() == Stop::EpochLimit && liesFarFromOrigin(run.data()))
        prose.append({{plain(tr("Rows this far from (0, 0) make the rule slow. Try Why › Better "
                                "features › Standardised."),
                             colours().warning)}});
    prose.append({{muted(tr("Corrections: %1 · rows wrong: %2 of %3")
                             .arg(countText(run.corrections()), countText(run.finalWrongRows()),
                                  countText(run.data().size())))}});
    prose.append({{muted(neuronText(run.finalNeuron(), exact ? 16 : 7))}});
    return prose;
}

QString OutcomeWords::headline(const Run& run) {
    const QString epochs = countText(run.epochs());
    if (run.stop() == Stop::Converged) return tr("Converges at epoch %1").arg(epochs);
    if (run.stop() == Stop::StillRunning) return tr("Still training, at epoch %1").arg(epochs);
    if (run.cycle()) return tr("Repeats a cycle for ever");
    return tr("Stops at the limit, epoch %1").arg(epochs);
}

QString OutcomeWords::cycle(const Cycle& cycle) {
    if (cycle.firstEpoch == 0)
        return tr("After epoch %1 the weights are back at the start.")
            .arg(countText(cycle.repeatEpoch));
    return tr("The same weights after epochs %1 and %2.")
        .arg(countText(cycle.firstEpoch), countText(cycle.repeatEpoch));
}

QString OutcomeWords::rowCount(const Run& run) {
    return tr("%1 rows").arg(countText(run.data().size()));
}

QString OutcomeWords::dataName(const Run& run) {
    const std::string& builtIn = run.data().names().builtIn;
    const QString rows = countText(run.data().size());
    if (builtIn == "listings-separable") return tr("%1 separable").arg(rows);
    return builtIn == "listings-all" ? tr("%1 not separable").arg(rows) : rowCount(run);
}

QString OutcomeWords::curve(const Run& run) {
    if (run.epochs() == 0) return dataName(run);
    return (run.stop() == Stop::Converged ? tr("%1: %2 at epoch %3")
                                          : tr("%1: still %2 at epoch %3"))
        .arg(dataName(run), countText(run.correctionsPerEpoch().back()), countText(run.epochs()));
}

}  // namespace plab
