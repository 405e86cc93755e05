#include "ui/state/training.h"

#include "core/data/built_in.h"
#include "core/fault.h"
#include "ui/text/fault_text.h"

namespace plab {
namespace {

constexpr int timelineBins = 2048;

using LineSample = std::shared_ptr<const std::vector<Neuron>>;

LineSample sampleLines(const Run& run) {
    constexpr Count mostLines = 1500;
    constexpr Count longestReplay = 20'000'000;
    auto lines = std::make_shared<std::vector<Neuron>>();
    if (isCurved(run.settings().map) || run.data().features() != 2) return lines;
    for (const RunState& state : linesTried(run, 0, run.steps(), mostLines, longestReplay))
        lines->push_back(inOriginalUnits(run.problem().unscale(state.scaled),
                                         run.problem().mapped()->scaling()));
    return lines;
}

/// Without `keptLines`, the run's own are sampled.
Trained trainBoth(const Experiment& experiment, const LineSample& keptLines,
                  const Progress& progress, const Publish<Trained>& publish) {
    LineSample earlyLines = keptLines;
    const RunPtr run = train(experiment, progress, [&](const RunPtr& part) {
        if (!earlyLines) earlyLines = sampleLines(*part);
        publish({part, nullptr, part->correctionHistogram(timelineBins), earlyLines});
    });
    Trained trained{run, nullptr, run->correctionHistogram(timelineBins),
                    keptLines ? keptLines : sampleLines(*run)};
    if (experiment.settings.test.isOn()) {
        // A short run is delivered once, so that its chart does not blink.
        if (run->steps() > 2'000'000) publish(trained);
        trained.testScores = std::make_shared<TestScores>(scoreOnTestRows(*run, progress));
    }
    const DataPtr other = companionData(*experiment.data);
    if (!other) return trained;
    try {
        trained.companion = train(
            withInputs(experiment, other, experiment.settings.map), progress,
            [&](const RunPtr& part) {
                publish({run, part, trained.histogram, trained.openingLines, trained.testScores});
            });
    } catch (const Fault&) {
        // The other listings overflow where these do not. The chart then has one curve.
    }
    return trained;
}

}  // namespace

Training::Training(Workspace& workspace, const Experiment& experiment)
    : workspace_(workspace),
      experiment_(workspace, experiment, [this] { retrain(); }),
      finished_(defaultExperiment(experiment.data)),
      started_(finished_),
      player_(workspace.clock()) {
    connect(&player_, &Player::frameChanged, this, &Training::announceFrame);
    connect(&workspace, &Workspace::outcomeHoldingChanged, this, [this] {
        // The companion comes and goes too, so views are told even if the run is the same.
        runIsNew_ = true;
        announceFrame();
    });
    connect(&separability_, &Watched::changed, this, &Training::separabilityChanged);
    connect(&job_, &Job::failed, this, &Training::refuse);
    shownRun_ = trained_.run = std::make_shared<Run>(Problem::mostExact(experiment));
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
    followed_ = false;
    experiment_.edit(next, what);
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

void Training::follow(const Experiment& next) {
    followed_ = true;
    if (next != experiment()) experiment_.assign(next);
}

void Training::amend(const Experiment& next) {
    if (next != experiment()) experiment_.amend(next);
}

void Training::open(const Experiment& next) {
    edit(next, tr("change of data"));
    player_.seek(Playhead::start());
}

std::function<RunPtr(const Progress&)> Training::preparation(const Experiment& next) const {
    if (next == trained_.run->problem().experiment())
        return [run = trained_.run](const Progress& /*progress*/) { return run; };
    return [next, prepared = prepared_,
            separate = separability_.preparer()](const Progress& progress) {
        if (next.data->features() <= 2) separate(separabilityQuestion(next), progress);
        const auto work = [&] { return trainBoth(next, nullptr, progress, [](const Trained&) {}); };
        return prepared->prepare(next, work).run;
    };
}

void Training::retrain() {
    const bool framed = framed_ && framed_->map() == settings().map &&
                        framed_->original()->names().lineage == experiment().data->names().lineage;
    const LineSample keptLines = framed ? trained_.openingLines : nullptr;
    std::optional<Trained> ready = prepared_->answerTo(experiment());
    if (ready && keptLines) ready->openingLines = keptLines;
    job_.start<Trained>(
        [experiment = experiment(), keptLines, ready](const Progress& progress,
                                                      const Publish<Trained>& publish) {
            return ready ? *ready : trainBoth(experiment, keptLines, progress, publish);
        },
        [this](Trained trained) { show(std::move(trained)); });
    if (experiment().data->features() <= 2) separability_.ask(separabilityQuestion(experiment()));
    emit experimentChanged();
}

void Training::show(Trained trained) {
    trained_ = std::move(trained);
    started_ = experiment();
    if (!job_.busy()) finished_ = experiment();
    shown_.reset();
    destination_.reset();
    epochEnd_.reset();
    framed_ =
        trained_.run->stop() == Stop::StillRunning ? nullptr : trained_.run->problem().mapped();
    runIsNew_ = true;
    player_.setTrack(trained_.run);
}

void Training::announceFrame() {
    const Run& whole = *trained_.run;
    const bool held = workspace_.holdsOutcome() && moment().step < whole.steps();
    const Count epochs = held ? moment().step / whole.stepsPerEpoch() : whole.epochs();
    const bool changed = std::exchange(runIsNew_, false) || shownRun_->epochs() != epochs;
    if (changed) shownRun_ = held ? whole.upToEpoch(epochs) : trained_.run;
    emit frameChanged();
    if (!changed) return;
    emit runChanged();
    emit separabilityChanged();
}

bool Training::holdsOutcome() const {
    const bool awaitsOtherRun =
        run().problem().experiment().data != experiment().data || run().epochs() == 0;
    return run().stop() == Stop::Withheld ||
           (workspace_.holdsOutcome() && job_.busy() && awaitsOtherRun);
}

const SeparabilityReport* Training::separability() const {
    const std::optional<SeparabilityReport>& known = separability_.answer();
    // It stays through an edit of its rows, until the next one is ready.
    const bool current =
        known && known->mapped->map() == settings().map && experiment().data->features() <= 2 &&
        known->mapped->original()->names().lineage == experiment().data->names().lineage;
    return current && !holdsOutcome() ? &*known : nullptr;
}

void Training::refuse(const QString& message) {
    if (started_ == experiment()) started_ = finished_;
    if (followed_) {
        follow(Experiment(started_));
    } else {
        amend(Experiment(started_));
    }
    emit workspace_.notice(message);
}

const Moment& Training::nextStop() const {
    if (!destination().isWholeEpoch() || moment().epoch == destination().epoch)
        return destination();
    return momentFor({Unit::Epoch, moment().epoch}, epochEnd_);
}

const Moment& Training::momentFor(Playhead playhead, CachedMoment& cache) const {
    if (cache && cache->first == playhead) return cache->second;
    // Scoring a neuron reads every row, so what another moment has scored is used again.
    const CachedMoment& other = &cache == &shown_ ? destination_ : shown_;
    const CachedMoment& nearby = cache ? cache : other;
    cache = other && other->first == playhead
                ? *other
                : std::pair(playhead,
                            momentAt(*trained_.run, playhead, nearby ? &nearby->second : nullptr));
    return cache->second;
}

}  // namespace plab
