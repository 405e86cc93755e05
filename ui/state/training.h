#pragma once

#include "core/analysis/separability_report.h"
#include "core/analysis/test_scores.h"
#include "core/training/lines_tried.h"
#include "core/training/moment.h"
#include "ui/state/computation.h"
#include "ui/state/editable.h"
#include "ui/state/job.h"
#include "ui/state/player.h"
#include "ui/state/prediction.h"

namespace plab {

struct Trained {
    RunPtr run;
    /// The same settings on the other set of listings, where there is one.
    RunPtr companion;
    /// The corrections along the run, for the timeline.
    std::vector<Count> histogram;
    /// A sample of the lines, on the original axes, of the first run on this data and feature map.
    /// Later runs keep it, so that the view holds still while a slider is dragged.
    std::shared_ptr<const std::vector<Neuron>> openingLines;
    /// Null without test rows, and until the run has been scored on them.
    std::shared_ptr<const TestScores> testScores;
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
    void setMap(FeatureMap map);
    void setLearner(const Learner& learner);
    /// Changes the outcome of the last edit, for work that ends after its gesture.
    void amend(const Experiment& next);
    /// Other data, from the start of its run.
    void open(const Experiment& next);
    /// For an experiment that follows from other state, whose own edits are what is undone.
    void follow(const Experiment& next);

    /// Work for a worker: it trains that experiment, so that a later edit to it is quick.
    std::function<RunPtr(const Progress&)> preparation(const Experiment& next) const;

    /// The run that views may show. While the outcome is held, it ends at the last whole epoch
    /// before the playhead. Before the first result it is the start, with no epochs.
    const Run& run() const { return *shownRun_; }
    const RunPtr& sharedRun() const { return shownRun_; }
    /// Whether `run` is cut short, or the run that is being trained may be.
    bool holdsOutcome() const;
    /// The same settings on the other set of listings. Null if there is none, or outcomes are held.
    RunPtr companion() const { return workspace_.holdsOutcome() ? nullptr : trained_.companion; }
    /// Whether a line separates the rows. Null until that is known, and while the outcome is held.
    const SeparabilityReport* separability() const;
    /// Whether both the experiment and the run on show have two features.
    bool hasPlane() const {
        return experiment().data->features() == 2 && run().data().features() == 2;
    }
    /// The whole of both runs, whether or not the outcome is held.
    const Trained& trained() const { return trained_; }
    Prediction& prediction() { return prediction_; }
    Player& player() { return player_; }
    const Player& player() const { return player_; }
    /// The moment of the player's frame.
    const Moment& moment() const { return momentFor(player_.frame().at, shown_); }
    /// The moment of the playhead. It differs from `moment` only during a sweep.
    const Moment& destination() const { return momentFor(player_.playhead(), destination_); }

    /// The destination or, while several epochs pass, the end of the one on show.
    const Moment& nextStop() const;
    /// The lines of the epoch that `moment` is in. Not for the start of a run.
    const std::vector<RunState>& epochLines() const {
        Q_ASSERT(moment().epoch > 0);
        return epochLines_.of(trained_.run, moment().epoch);
    }

signals:
    void experimentChanged();
    /// `run` or `companion`.
    void runChanged();
    /// `separability`. It also follows every `runChanged`.
    void separabilityChanged();
    /// The run, the playhead or the animation.
    void frameChanged();

private:
    using CachedMoment = std::optional<std::pair<Playhead, Moment>>;

    void retrain();
    void show(Trained trained);
    /// Cuts the run at the playhead, if the outcome is held, and tells the views.
    void announceFrame();
    void refuse(const QString& message);
    const Moment& momentFor(Playhead playhead, CachedMoment& cache) const;

    Workspace& workspace_;
    Editable<Experiment> experiment_;
    /// The last experiment to train to its end, and the last to get under way.
    Experiment finished_;
    Experiment started_;
    /// The experiment came from `follow`, so it has no entry in the history.
    bool followed_ = false;
    Trained trained_;
    RunPtr shownRun_;
    bool runIsNew_ = false;
    /// The rows and the map that `openingLines` were sampled for.
    MappedDataPtr framed_;
    Player player_;
    Prediction prediction_{*this};
    mutable EpochLines epochLines_;
    mutable CachedMoment shown_;
    mutable CachedMoment destination_;
    mutable CachedMoment epochEnd_;
    Computation<Experiment, SeparabilityReport> separability_{findSeparability};
    std::shared_ptr<Prepared<Experiment, Trained>> prepared_ =
        std::make_shared<Prepared<Experiment, Trained>>();
    Job job_;
};

}  // namespace plab
