#pragma once

#include <functional>
#include <memory>

#include "core/analysis/many_starts.h"

namespace plab {

/// Row visits for a whole map: a few seconds' work. A very short epoch counts for more.
constexpr Count startMapBudget = 5'000'000'000;

/// A run from every start on a grid of (w₁, w₂), at the experiment's other settings.
/// Columns go with w₁ and rows with w₂, both upwards.
class StartMap {
public:
    static constexpr int side = 256;

    const Experiment& experiment() const { return experiment_; }
    /// The same for both weights.
    Interval range() const { return range_; }
    /// The weight for a column or row: its middle, to the fewest decimals that keep neighbours
    /// apart. That is two decimals for ±10.
    double weightAt(int index) const;
    /// The column or row that holds the weight, or the nearest.
    int indexOf(double weight) const;

    /// A cell that has not been trained yet shows a trained one nearby, with that one's start.
    /// Null only if no run fitted the budget.
    const StartCell* cell(int column, int row) const;
    /// Coarse to fine, in the order of training.
    const std::vector<StartCell>& trainedCells() const { return trained_; }
    bool complete() const { return std::ssize(trained_) == Count{side} * side; }
    bool budgetReached() const { return budgetReached_; }

private:
    friend class StartMapper;
    StartMap() = default;

    Experiment experiment_;
    Interval range_;
    std::vector<StartCell> trained_;
    /// For each place on the grid, an index into `trained_`.
    std::vector<int> shown_;
    bool budgetReached_ = false;
};

using StartMapPtr = std::shared_ptr<const StartMap>;

/// Hands the map so far to `partial` as it grows. Throws the Faults that `train` throws, and one
/// for other than two features.
StartMapPtr startMap(const Experiment& experiment, Interval range, const Progress& progress = {},
                     const std::function<void(StartMapPtr)>& partial = {},
                     Count budget = startMapBudget);

}  // namespace plab
