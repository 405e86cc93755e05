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
    const DataPtr other = companionData(*experiment.data);
    if (!other) return trained;
    try {
        trained.companion = train({other, experiment.settings}, progress, [&](const RunPtr& run) {
            publish({trained.run, run, trained.histogram});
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
    if (next.data != experiment().data) {
        boundHistory(next.data);
        shelf_.turnTo(next.data);
    }
    followed_ = false;
    experiment_.edit(next, what);
}

void Training::boundHistory(const DataPtr& next) {
    // Each edit of the rows keeps a copy of them for undo, at about 50 bytes a row.
    constexpr Count mostUndoableRows = 20'000'000;
    std::erase_if(undoableData_, [](const auto& data) { return data.expired(); });
    Count rows = 0;
    for (const auto& kept : undoableData_)
        if (const DataPtr data = kept.lock()) rows += data->size();
    if (rows > mostUndoableRows) {
        undoableData_.clear();
        // Later, since this edit may be one of several that undo together.
        QMetaObject::invokeMethod(
            this,
            [this] {
                workspace_.history().clear();
                workspace_.history().resetClean();
                emit workspace_.notice(
                    tr("Edits of this many rows take much memory, so the earlier ones can no "
                       "longer be undone."));
            },
            Qt::QueuedConnection);
    }
    undoableData_.push_back(next);
}

void Training::editSettings(const QString& what, const std::function<void(Settings&)>& change) {
    Experiment next = experiment();
    change(next.settings);
    edit(next, what);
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

void Training::retrain() {
    shelf_.note(experiment());
    job_.start<Trained>(std::bind_front(trainBoth, experiment()),
                        [this](Trained trained) { show(std::move(trained)); });
    emit experimentChanged();
}

void Training::show(Trained trained) {
    trained_ = std::move(trained);
    started_ = experiment();
    if (!job_.busy()) finished_ = experiment();
    shown_.reset();
    destination_.reset();
    epochEnd_.reset();
    player_.setTrack(trained_.run);
    emit runChanged();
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
    if (!cache || cache->first != playhead) cache.emplace(playhead, momentAt(run(), playhead));
    return cache->second;
}

}  // namespace plab
