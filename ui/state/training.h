#pragma once

#include "core/analysis/separability_report.h"
#include "core/training/lines_tried.h"
#include "core/training/moment.h"
#include "ui/state/computation.h"
#include "ui/state/editable.h"
#include "ui/state/player.h"
#include "ui/state/prediction.h"
#include "ui/state/trained.h"

namespace plab {

struct RunTotals {
    Count epochs = 0;
    Count corrections = 0;
    Count fewestCorrections = 0;
    Count wrongRows = 0;
    std::optional<Count> wrongTestRows;
};

/// The one flow: an edit changes the experiment, the worker turns it into a run, the player picks
/// a moment, and views draw that. Until a new run arrives the last one stays on show.
class Training : public QObject {
    Q_OBJECT

public:
    /// The gates' experiment is worked out from that page's choices. Undoing a choice changes it
    /// again, so its own edits are left out of the history.
    enum class Edits { Undoable, Unrecorded };

    Training(Workspace& workspace, const Experiment& experiment, Edits edits = Edits::Undoable);

    Workspace& workspace() const { return workspace_; }
    const Experiment& experiment() const { return *experiment_; }
    const Settings& settings() const { return experiment_->settings; }

    /// An edit that cannot be trained changes nothing, and the workspace says why.
    void edit(const Experiment& next, const QString& what);
    void editSettings(const QString& what, const std::function<void(Settings&)>& change);
    void setMap(FeatureMap map);
    void setLearner(const Learner& learner);
    /// Changes the outcome of the last edit, for work that ends after its gesture.
    void amend(const Experiment& next);
    /// Other data, from the start of its run.
    void open(const Experiment& next);
    /// Work for a worker: it trains that experiment, so that a later edit to it is quick.
    std::function<RunPtr(const Progress&)> preparation(const Experiment& next) const;

    /// The results that views may show. While the outcome is held, they end at the last whole epoch
    /// before the playhead. Before the first result the run is the start, with no epochs.
    const Trained& shown() const { return shown_; }
    const Run& run() const { return *shown_.run; }
    /// Whether `run` is cut short, or the run that is being trained may be.
    bool holdsOutcome() const;
    /// Whether a line separates the rows. Null until that is known, and while the outcome is held.
    const SeparabilityReport* separability() const;
    /// Whether both the experiment and the run on show have two features.
    bool hasPlane() const {
        return experiment().data->features() == 2 && run().data().features() == 2;
    }
    /// Of the whole run, held or not, since the author of a caption may choose to tell them.
    RunTotals totalsForCaption() const;

    Prediction& prediction() { return prediction_; }
    Player& player() { return player_; }
    const Player& player() const { return player_; }
    /// The moment of the player's frame.
    const Moment& moment() const { return moments_.at(*whole_.run, player_.frame().at); }
    /// The moment of the playhead. It differs from `moment` only during a sweep.
    const Moment& destination() const { return moments_.at(*whole_.run, player_.playhead()); }

    /// The destination or, while several epochs pass, the end of the one on show.
    const Moment& nextStop() const;
    /// The lines of the epoch that `moment` is in. Not for the start of a run.
    const std::vector<RunState>& epochLines() const {
        Q_ASSERT(moment().epoch > 0);
        return epochLines_.of(whole_.run, moment().epoch);
    }

signals:
    void experimentChanged();
    /// `shown`.
    void runChanged();
    /// `separability`. It also follows every `runChanged`.
    void separabilityChanged();
    /// The run, the playhead or the animation.
    void frameChanged();

private:
    // These two look ahead of the playhead, and decide for themselves what views may see.
    friend class Prediction;
    friend class SideBySide;

    LineSample linesToKeep() const;
    void retrain();
    /// Shows a run that has arrived, or takes back the edit that could not be trained.
    void takeResult();
    /// Cuts the run at the playhead, if the outcome is held, and tells the views.
    void announceFrame();

    Workspace& workspace_;
    Edits edits_;
    Editable<Experiment> experiment_;
    Experiment lastFinished_;
    Trained whole_;
    Trained shown_;
    bool shownIsStale_ = false;
    Player player_;
    Prediction prediction_{*this};
    mutable EpochLines epochLines_;
    mutable RecentMoments moments_;
    Computation<Experiment, SeparabilityReport> separability_{findSeparability};
    Computation<TrainingQuestion, Trained> training_{trainForWindow};
};

}  // namespace plab
