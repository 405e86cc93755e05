#pragma once

#include "core/training/moment.h"
#include "ui/state/editable.h"
#include "ui/state/job.h"
#include "ui/state/player.h"
#include "ui/state/shelf.h"

namespace plab {

struct Trained {
    RunPtr run;
    /// The same settings on the other set of listings, where there is one.
    RunPtr companion;
    /// The corrections along the run, for the timeline.
    std::vector<Count> histogram;
};

/// The one flow: an edit changes the experiment, the worker turns it into a run, the player picks
/// a moment, and views draw that. Until a new run arrives the last one stays on show.
class Training : public QObject {
    Q_OBJECT

public:
    Training(Workspace& workspace, const Experiment& experiment);

    Workspace& workspace() const { return workspace_; }
    const Experiment& experiment() const { return *experiment_; }
    const Settings& settings() const { return experiment_->settings; }

    /// An edit that cannot be trained changes nothing, and the workspace says why.
    void edit(const Experiment& next, const QString& what);
    void editSettings(const QString& what, const std::function<void(Settings&)>& change);
    /// Changes the outcome of the last edit, for work that ends after its gesture.
    void amend(const Experiment& next);
    /// Other data, from the start of its run.
    void open(const Experiment& next);
    /// For an experiment that follows from other state, whose own edits are what is undone.
    void follow(const Experiment& next);

    Shelf& shelf() { return shelf_; }

    /// Never null: before the first result it is the start, with no epochs.
    const Run& run() const { return *trained_.run; }
    const Trained& trained() const { return trained_; }
    Player& player() { return player_; }
    const Player& player() const { return player_; }
    /// Whether views must say nothing of the run beyond the playhead.
    bool outcomeHidden() const {
        return workspace_.holdsOutcome() && moment().step < run().steps();
    }
    /// The moment of the player's frame.
    const Moment& moment() const { return momentFor(player_.frame().at, shown_); }
    /// The moment of the playhead. It differs from `moment` only during a sweep.
    const Moment& destination() const { return momentFor(player_.playhead(), destination_); }

    /// The destination or, while several epochs pass, the end of the one on show.
    const Moment& nextStop() const;

signals:
    void experimentChanged();
    void runChanged();
    /// The run, the playhead or the animation.
    void frameChanged();

private:
    using CachedMoment = std::optional<std::pair<Playhead, Moment>>;

    void boundHistory(const DataPtr& next);
    void retrain();
    void show(Trained trained);
    void refuse(const QString& message);
    const Moment& momentFor(Playhead playhead, CachedMoment& cache) const;

    Workspace& workspace_;
    Editable<Experiment> experiment_;
    /// The last experiment to train to its end, and the last to get under way.
    Experiment finished_;
    Experiment started_;
    /// The experiment came from `follow`, so it has no entry in the history.
    bool followed_ = false;
    Shelf shelf_;
    std::vector<std::weak_ptr<const Dataset>> undoableData_;
    Trained trained_;
    Player player_;
    mutable CachedMoment shown_;
    mutable CachedMoment destination_;
    mutable CachedMoment epochEnd_;
    Job job_;
};

}  // namespace plab
