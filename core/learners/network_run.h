#pragma once

#include <functional>
#include <memory>

#include "core/analysis/plane.h"
#include "core/data/standardiser.h"
#include "core/learners/tanh_network.h"
#include "core/training/playhead.h"

namespace plab {

constexpr int minHiddenUnits = 2;
constexpr int maxHiddenUnits = 8;
/// Every epoch's weights are kept, which takes up to 27 MB.
constexpr Count networkEpochBudget = 100'000;
/// Larger data is learned from a seeded sample of this many rows.
constexpr Count networkRowBudget = 5'000;
/// A rare class has this many rows in that sample, or all that it has.
constexpr Count networkRowsOfRareClass = 250;

struct NetworkSettings {
    int hiddenUnits = 4;
    std::uint64_t seed = 1;
    /// Adam's step size.
    double rate = 0.05;
    /// All are run, up to `networkEpochBudget`: the loss still falls once no row is wrong.
    Count epochs = 2'000;

    bool operator==(const NetworkSettings&) const = default;
};

enum class NetworkOutcome {
    Solved,      ///< No row is wrong.
    Stuck,       ///< Rows are wrong, and the last quarter of the run gained under 1% in loss.
    Unfinished,  ///< Rows are wrong, and more epochs may help.
    StillRunning,
};

/// A tanh network trained by full-batch Adam on standardised inputs. One epoch is one step and one
/// correction. Epoch 0 is the start. All that goes in and out is in the data's own units.
class NetworkRun : public EpochTrack {
public:
    const DataPtr& data() const { return data_; }
    const NetworkSettings& settings() const { return settings_; }
    NetworkOutcome outcome() const { return outcome_; }
    /// The rows that it learns from.
    Count learnedRows() const { return std::min(data_->size(), networkRowBudget); }
    bool rowBudgetReached() const { return data_->size() > networkRowBudget; }
    bool epochBudgetReached() const { return settings_.epochs > networkEpochBudget; }

    /// For epochs 0 to `epochs()`: the mean log-loss on the rows that it learns from.
    const std::vector<double>& losses() const { return losses_; }
    /// Among all the rows. Not while it is still running.
    Count finalWrongRows() const { return finalWrongRows_; }

    /// Each unit outputs tanh of its neuron's z.
    std::vector<Neuron> hiddenLines(Count epoch) const;
    /// Has a weight for each hidden unit.
    Neuron outputNeuron(Count epoch) const { return networkAt(epoch).output(); }
    /// The output's z at each point: it answers +1 where z ≥ 0.
    std::vector<double> evaluate(Count epoch, std::span<const PlanePoint> points) const;
    /// Among all the rows, ascending. Takes up to 0.1 s for a million.
    std::vector<Count> wrongRows(Count epoch, const Progress& progress = {}) const {
        return wrongRowsAmong(*data_, epoch, progress);
    }
    /// The same for any rows with two features.
    std::vector<Count> wrongRowsAmong(const Dataset& data, Count epoch,
                                      const Progress& progress = {}) const;

    Count epochs() const override { return std::ssize(losses_) - 1; }

private:
    friend class NetworkTrainer;
    NetworkRun() = default;
    TanhNetwork networkAt(Count epoch) const;

    DataPtr data_;
    NetworkSettings settings_;
    std::vector<Standardiser> inputs_;
    /// Epoch after epoch.
    std::vector<double> parameters_;
    std::vector<double> losses_;
    Count finalWrongRows_ = 0;
    NetworkOutcome outcome_ = NetworkOutcome::StillRunning;
};

using NetworkRunPtr = std::shared_ptr<const NetworkRun>;

/// A long run hands its finished epochs to `partial` now and then. Throws a Fault for bad settings,
/// no rows, other than two features, or overflow.
NetworkRunPtr trainNetwork(const DataPtr& data, const NetworkSettings& settings = {},
                           const Progress& progress = {},
                           const std::function<void(NetworkRunPtr)>& partial = {});

}  // namespace plab
