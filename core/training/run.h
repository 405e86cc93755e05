#pragma once

#include <functional>
#include <memory>

#include "core/progress.h"
#include "core/training/checkpoints.h"
#include "core/training/cycle_finder.h"
#include "core/training/playhead.h"

namespace plab {

/// A trained run of any learner. It carries its own data, so old weights never meet new
/// points, and it reaches any step by replaying from a checkpoint.
class Run : public Track {
public:
    /// The start alone, with no epochs yet.
    explicit Run(const Problem& problem);

    const Problem& problem() const { return problem_; }
    const Dataset& data() const { return problem_.data(); }
    /// The same rows, in the units that the user gave.
    const DataPtr& originalRows() const { return problem_.mapped()->kept(); }
    const Settings& settings() const { return problem_.experiment().settings; }
    Stop stop() const { return stop_; }
    /// The first epoch without a correction. Most learners stop there, and the averaged one goes
    /// on.
    std::optional<Count> cleanEpoch() const { return cleanEpoch_; }
    const std::optional<Cycle>& cycle() const { return cycle_; }
    const std::vector<std::int32_t>& correctionsPerEpoch() const { return correctionsPerEpoch_; }
    const RunState& finalState() const { return final_; }
    /// For each epoch, if the learner has a loss. Otherwise empty.
    const std::vector<double>& losses() const { return losses_; }
    double startLoss() const { return startLoss_; }
    /// Null unless the learner has one, and while the run is still being trained.
    const Pocket* pocket() const { return pocket_.get(); }

    /// These three are about the learner's answer, which may not be the last line of the run.
    Judge finalJudge() const {
        return {problem_, problem_.learner().answer(*this, final_).value_or(final_.scaled)};
    }
    Neuron finalNeuron() const { return finalJudge().neuron(); }
    Count finalWrongRows() const { return finalWrongRows_; }
    const Checkpoints& checkpoints() const { return checkpoints_; }

    Count epochs() const override { return std::ssize(correctionsPerEpoch_); }
    Count stepsPerEpoch() const override { return data().size(); }
    Count corrections() const override { return final_.corrections; }
    bool movesOncePerEpoch() const override {
        return problem_.learner().traits().movesOncePerEpoch;
    }
    Count correctionsUpTo(Count step) const override;
    Count stepOfCorrection(Count correction) const override;

    /// The run's first epochs, with nothing that tells how it goes on.
    std::shared_ptr<const Run> upToEpoch(Count epoch) const;

    /// A run that was cut short can also replay the next epoch, which the playhead is in.
    Count replayableSteps() const {
        return steps() + (stop_ == Stop::Withheld ? stepsPerEpoch() : 0);
    }
    Cursor cursorAt(Count step) const;
    /// The corrections in each of `bins` equal stretches of the run.
    std::vector<Count> correctionHistogram(int bins) const;

private:
    friend class Trainer;

    Problem problem_;
    RunState final_;
    Checkpoints checkpoints_;
    std::vector<std::int32_t> correctionsPerEpoch_;
    std::vector<double> losses_;
    double startLoss_ = 0;
    std::shared_ptr<const Pocket> pocket_;
    std::optional<Count> cleanEpoch_;
    std::optional<Cycle> cycle_;
    Stop stop_ = Stop::StillRunning;
    Count finalWrongRows_ = 0;
};

using RunPtr = std::shared_ptr<const Run>;

/// Trains to the end. A long run hands its finished epochs to `partial` now and then.
/// Throws a Fault for bad settings or overflow, and Cancelled within a few thousand rows of a stop.
RunPtr train(const Experiment& experiment, const Progress& progress = {},
             const std::function<void(RunPtr)>& partial = {});

}  // namespace plab
