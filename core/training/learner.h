#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "core/progress.h"
#include "core/training/problem.h"
#include "core/training/sweep.h"

namespace plab {

class Run;
struct Pocket;

/// All that is needed to carry a run on from some step.
struct RunState {
    Count step = 0;
    Count corrections = 0;
    /// The line that judges the next row.
    Neuron scaled;
    /// Sums that the learner keeps for itself, scaled as the neuron is. Empty if it keeps none.
    Neuron sums;
    /// The learner has given up, and leaves the line as it is for the rest of the epoch.
    bool halted = false;
};

enum class Stop {
    Converged,
    EpochLimit,
    Diverged,  ///< The weights grew without bound.
    StillRunning,
    Withheld,  ///< The run was cut short by `upToEpoch`, to keep its outcome from the class.
};

/// A rule that learns one line, row by row. This class is Rosenblatt's rule, and each other learner
/// overrides what it does differently. A learner has no state, so all threads share one of each.
class Learner {
public:
    struct Traits {
        /// As the command line and saved files give it.
        const char* name = "rosenblatt";
        /// Its line takes the very steps of Rosenblatt's, so the theorems about those hold.
        bool followsRosenblatt = false;
        /// The line moves only as an epoch ends.
        bool movesOncePerEpoch = false;
        /// Short decimals stay short under its steps, so it can train in exact arithmetic.
        bool canBeExact = true;
        bool takesMargin = true;
        /// Weights that recur after an epoch mean that it will never settle.
        bool canCycle = true;
        /// Its chart shows its `loss`, and not its corrections.
        bool chartsLoss = false;
    };

    explicit Learner(Traits traits) : traits_(traits) {}
    virtual ~Learner() = default;

    const Traits& traits() const { return traits_; }

    /// Visits one or more of the rows, and stops straight after correction `maxCorrections` (≥ 1)
    /// at the latest. It updates the state's neuron and sums, and leaves the two counts to its
    /// caller.
    virtual Swept advance(const Problem& problem, RunState& state, const RowStretch& stretch,
                          Count maxCorrections) const;
    /// Why training ends after an epoch that made that many corrections, if it does.
    virtual std::optional<Stop> stopAfter(const Problem& problem, Count corrections) const;
    /// For a learner that `chartsLoss`.
    virtual double loss(const Problem& /*problem*/, const RunState& /*state*/) const { return 0; }

    /// For a learner that keeps its best line. It is called once training has ended.
    virtual std::shared_ptr<const Pocket> fillPocket(const Run& /*run*/,
                                                     const Progress& /*progress*/) const {
        return nullptr;
    }

    /// The scaled neuron that the learner would hand in at this state, if not the current one.
    virtual std::optional<Neuron> answer(const Run& /*run*/, const RunState& /*state*/) const {
        return std::nullopt;
    }
    /// Replaces those of an experiment's default settings that do not suit this learner.
    virtual void setOwnDefaults(Experiment& /*experiment*/) const {}

private:
    Traits traits_;
};

/// Sweeps the first few hundred rows as Rosenblatt's rule does. For each correction, in order, it
/// calls `corrected` with the row and the number of visits up to it. The neuron may by then have
/// moved further.
template <class Corrected>
Swept sweepAndTell(const Rule& rule, Neuron& neuron, RowStretch stretch, Count maxCorrections,
                   Corrected corrected) {
    std::array<Count, 512> places;
    stretch.last = std::min(stretch.last, stretch.first + std::ssize(places));
    const Swept done = sweep(rule, neuron, stretch, maxCorrections, places.data());
    for (const Count place : std::span(places).first(done.corrections))
        corrected(stretch.row(place), place - stretch.first + 1);
    return done;
}

}  // namespace plab
