#pragma once

#include <cstdint>

#include "core/data/dataset.h"

namespace plab {

/// Which rows the neuron is tested on. Training never sees them.
struct TestChoice {
    /// Rows from elsewhere, with the same features.
    DataPtr data;
    /// Without those: the share of the data's own rows to hold back, from 0 to below 1.
    double share = 0;
    /// It decides which rows are held back, or which fresh sample `data` is.
    std::uint64_t seed = 1;
    /// `data` was drawn from the same source as the training rows, and another seed draws it again.
    bool isFreshSample = false;

    bool isOn() const { return data || share > 0; }
    bool holdsRowsBack() const { return !data && share > 0; }

    bool operator==(const TestChoice&) const = default;
};

struct RowSplit {
    /// Each is ascending.
    std::vector<Count> training;
    std::vector<Count> test;
};

/// Holds back round(share × rows), with both classes in proportion.
RowSplit splitRows(const Dataset& data, double share, std::uint64_t seed);

}  // namespace plab
