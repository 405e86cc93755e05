#pragma once

#include <span>
#include <vector>

#include "ui/plots/viewport.h"

namespace plab {

/// Sorts rows into those that stand alone and those so close together that a ring round each would
/// merge into a blot.
class Crowds {
public:
    /// `rows` must be in view.
    Crowds(const Viewport& viewport, const Dataset& data, std::span<const Count> rows,
           double markerSize);

    const std::vector<Count>& lone() const { return lone_; }
    const std::vector<Count>& crowded() const { return crowded_; }
    /// Those of the given rows, which must be in view, that a crowd's outline may touch.
    std::vector<Count> touching(std::span<const Count> rows) const;

private:
    int cellOf(Count row) const;
    /// The sum over a cell and its eight neighbours.
    int around(const std::vector<int>& counts, int cell) const;

    const Viewport& viewport_;
    const Dataset& data_;
    double cellSide_;
    int stride_;
    std::vector<int> crowdedPerCell_;
    std::vector<Count> lone_;
    std::vector<Count> crowded_;
};

}  // namespace plab
