#include "ui/state/training.h"

#include "core/data/built_in.h"
#include "core/fault.h"
#include "ui/text/fault_text.h"

namespace plab {
namespace {

constexpr int timelineBins = 2048;

Trained trainBoth(const Experiment& experiment, const Progress& progress,
                  const Publish<Trained>& publish) {
    const auto alone = [](const RunPtr& run) {
        return Trained{run, nullptr, run->correctionHistogram(timelineBins)};
    };
    Trained trained =
        alone(train(experiment, progress, [&](const RunPtr& run) { publish(alone(run)); }));
    if (const DataPtr other = companionData(*experiment.data)) {
        trained.companion = train({other, experiment.settings}, progress, [&](const RunPtr& run) {
            publish({trained.run, run, trained.histogram});
        });
    }
    return trained;
}

}  // namespace

Training::Training(Workspace& workspace, const Experiment& experiment)
    : workspace_(workspace),
      experiment_(workspace, experiment, [this] { retrain(); }),
      lastTrainable_(defaultExperiment(experiment.data)),
      player_(workspace.clock()) {
    connect(&player_, &Player::frameChanged, this, &Training::frameChanged);
    connect(&workspace, &Workspace::secrecyChanged, this, &Training::frameChanged);
    connect(&job_, &Job::failed, this, &Training::refuse);
    trained_.run = std::make_shared<Run>(Problem::mostExact(experiment));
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
    experiment_.edit(next, what);
}

void Training::editSettings(const QString& what, const std::function<void(Settings&)>& change) {
    Experiment next = experiment();
    change(next.settings);
    edit(next, what);
}

void Training::amend(const Experiment& next) {
    if (next != experiment()) experiment_.amend(next);
}

void Training::open(const Experiment& next) {
    edit(next, tr("change of data"));
    player_.seek(Playhead::start());
}

void Training::retrain() {
    if (experiment().data->names().builtIn.empty()) own_ = experiment();
    job_.start<Trained>(std::bind_front(trainBoth, experiment()),
                        [this](Trained trained) { show(std::move(trained)); });
    emit experimentChanged();
}

void Training::show(Trained trained) {
    trained_ = std::move(trained);
    if (!job_.busy()) lastTrainable_ = experiment();
    shown_.reset();
    destination_.reset();
    player_.setTrack(trained_.run);
    emit runChanged();
}

void Training::refuse(const QString& message) {
    if (experiment() != lastTrainable_) experiment_.amend(lastTrainable_);
    emit workspace_.notice(message);
}

const Moment& Training::momentFor(Playhead playhead, CachedMoment& cache) const {
    if (!cache || cache->first != playhead) cache.emplace(playhead, momentAt(run(), playhead));
    return cache->second;
}

}  // namespace plab
