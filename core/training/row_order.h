#pragma once

#include "core/training/learner.h"

namespace plab {

/// A problem's rows in the order in which a run visits them.
class RowOrder {
public:
    explicit RowOrder(const Problem& problem) : problem_(problem) {}

    /// The row at that place of an epoch. Both count from 0.
    Count rowAt(Count epoch, Count place);
    /// From one to `most` rows, from that place on. They are valid until the next call.
    RowStretch stretchAt(Count epoch, Count place, Count most);

private:
    const std::vector<int>& shuffled(Count epoch);

    const Problem& problem_;
    Count shuffledEpoch_ = -1;
    std::shared_ptr<const std::vector<int>> shuffled_;
    std::vector<double> gathered_;
};

}  // namespace plab
