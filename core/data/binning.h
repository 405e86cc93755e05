#pragma once

#include "core/data/dataset.h"

namespace plab {

/// Equal cells from one value to another, both included. `to` may be the smaller.
struct GridAxis {
    double from = 0;
    double to = 1;
    int cells = 1;
};

/// Two features counted on a grid, class by class, in one quick pass.
class RowBins {
public:
    struct Bin {
        int rows = 0;
        /// The last of them.
        int row = 0;
    };

    /// Keeps its memory from one count to the next.
    void count(const Rows& rows, GridAxis across, GridAxis down);

    /// Rows beyond the grid are in a border all round it, at −1 and at the number of cells.
    /// `side` is 1 for the positive class and 0 for the negative.
    const Bin& at(int x, int y, int side) const {
        return bins_[2 * ((y + 1) * stride_ + x + 1) + side];
    }

private:
    int stride_ = 0;
    std::vector<Bin> bins_;
};

}  // namespace plab
