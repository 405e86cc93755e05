#include "ui/state/training.h"

#include "core/fault.h"
#include "ui/text/fault_text.h"

namespace plab {

Training::Training(Workspace& workspace, const Experiment& experiment, Edits edits)
    : workspace_(workspace),
      edits_(edits),
      experiment_(workspace, experiment, [this] { retrain(); }),
      lastFinished_(defaultExperiment(experiment.data)),
      whole_{std::make_shared<Run>(Problem::mostExact(experiment))},
      shown_(whole_),
      player_(workspace.clock()) {
    connect(&player_, &Player::frameChanged, this, &Training::announceFrame);
    connect(&workspace, &Workspace::outcomeHoldingChanged, this, [this] {
        shownIsStale_ = true;
        announceFrame();
    });
    connect(&separability_, &Watched::changed, this, &Training::separabilityChanged);
    connect(&training_, &Watched::changed, this, &Training::takeResult);
    retrain();
}

void Training::edit(const Experiment& next, const QString& what) {
    try {
        validate(next);
    } catch (const Fault& fault) {
        emit workspace_.notice(faultText(fault));
        emit experimentChanged();
        return;
    }
    edits_ == Edits::Undoable ? experiment_.edit(next, what) : amend(next);
}

void Training::editSettings(const QString& what, const std::function<void(Settings&)>& change) {
    Experiment next = experiment();
    change(next.settings);
    edit(next, what);
}

void Training::setMap(FeatureMap map) {
    if (isCurved(map) && experiment().data->features() != 2) {
        emit workspace_.notice(tr("This feature map needs exactly two features."));
        emit experimentChanged();
        return;
    }
    edit(withInputs(experiment(), experiment().data, map), tr("change of feature map"));
}

void Training::setLearner(const Learner& learner) {
    edit(withLearner(experiment(), learner), tr("change of learner"));
    if (learner.traits().movesOncePerEpoch) player_.setUnit(Unit::Epoch);
}

void Training::amend(const Experiment& next) {
    if (next == experiment()) return;
    edits_ == Edits::Undoable ? experiment_.amend(next) : experiment_.assign(next);
}

void Training::open(const Experiment& next) {
    edit(next, tr("change of data"));
    player_.seek(Playhead::start());
}

std::function<RunPtr(const Progress&)> Training::preparation(const Experiment& next) const {
    if (next == whole_.run->problem().experiment())
        return [run = whole_.run](const Progress& /*progress*/) { return run; };
    return [next, train = training_.preparer(),
            separate = separability_.preparer()](const Progress& progress) {
        if (next.data->features() <= 2) separate(separabilityQuestion(next), progress);
        return train({next}, progress).run;
    };
}

LineSample Training::linesToKeep() const {
    const Run& last = *whole_.run;
    const bool sameView =
        last.settings().map == settings().map &&
        last.problem().experiment().data->names().lineage == experiment().data->names().lineage;
    return sameView && last.stop() != Stop::StillRunning ? whole_.openingLines : nullptr;
}

void Training::retrain() {
    training_.ask({experiment(), linesToKeep()});
    if (experiment().data->features() <= 2) separability_.ask(separabilityQuestion(experiment()));
    emit experimentChanged();
}

void Training::takeResult() {
    if (const QString fault = training_.fault(); !fault.isEmpty()) {
        const Experiment onShow = whole_.run->problem().experiment();
        amend(onShow != experiment() ? onShow : Experiment(lastFinished_));
        emit workspace_.notice(fault);
        return;
    }
    const LineSample kept = linesToKeep();
    whole_ = *training_.answer();
    // A run that was prepared ahead has lines of its own.
    if (kept) whole_.openingLines = kept;
    if (!training_.busy()) lastFinished_ = experiment();
    moments_.clear();
    shownIsStale_ = true;
    player_.setTrack(whole_.run);
}

void Training::announceFrame() {
    const Run& all = *whole_.run;
    const bool held = workspace_.holdsOutcome() && moment().step < all.steps();
    const Count epochs = held ? moment().step / all.stepsPerEpoch() : all.epochs();
    const bool changed = std::exchange(shownIsStale_, false) || run().epochs() != epochs;
    if (changed) shown_ = held ? whole_.upToEpoch(epochs) : whole_;
    // The other set's curve would tell its outcome even once this run's is out.
    if (workspace_.holdsOutcome()) shown_.companion = nullptr;
    emit frameChanged();
    if (!changed) return;
    emit runChanged();
    emit separabilityChanged();
}

RunTotals Training::totalsForCaption() const {
    const Run& all = *whole_.run;
    return {.epochs = all.epochs(),
            .corrections = all.corrections(),
            .fewestCorrections = all.epochs() > 0 ? std::ranges::min(all.correctionsPerEpoch()) : 0,
            .wrongRows = all.finalWrongRows(),
            .wrongTestRows =
                whole_.testScores ? std::optional(whole_.testScores->test.wrong()) : std::nullopt};
}

bool Training::holdsOutcome() const {
    const bool awaitsOtherRun =
        run().problem().experiment().data != experiment().data || run().epochs() == 0;
    return run().stop() == Stop::Withheld ||
           (workspace_.holdsOutcome() && training_.busy() && awaitsOtherRun);
}

const SeparabilityReport* Training::separability() const {
    const std::optional<SeparabilityReport>& known = separability_.answer();
    // It stays through an edit of its rows, until the next one is ready.
    const bool current =
        known && known->mapped->map() == settings().map && experiment().data->features() <= 2 &&
        known->mapped->original()->names().lineage == experiment().data->names().lineage;
    return current && !holdsOutcome() ? &*known : nullptr;
}

const Moment& Training::nextStop() const {
    if (!destination().isWholeEpoch() || moment().epoch == destination().epoch)
        return destination();
    return moments_.at(*whole_.run, {Unit::Epoch, moment().epoch});
}

}  // namespace plab
