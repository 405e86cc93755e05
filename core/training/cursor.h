#pragma once

#include <limits>
#include <vector>

#include "core/training/row_order.h"

namespace plab {

/// Walks forward through a run. Training and replay are both this walk, so they cannot disagree.
/// It never walks back: in doubles, subtracting a correction does not restore the weights.
class Cursor {
public:
    static constexpr Count unlimited = std::numeric_limits<Count>::max();

    Cursor(const Problem& problem, const RunState& state);
    explicit Cursor(const Problem& problem) : Cursor(problem, {0, 0, problem.scaledStart()}) {}

    const RunState& state() const { return state_; }
    void jumpTo(const RunState& state);
    /// The row that the next step visits.
    Count nextRow();

    /// Walks to that step, or until the run has made that many corrections, whichever is first.
    void advanceTo(Count step, Count corrections = unlimited);

private:
    const Problem& problem_;
    RowOrder order_;
    RunState state_;
    /// Whole epochs done, and steps since. Kept, because a division costs more than a short epoch.
    Count epoch_ = 0;
    Count place_ = 0;
};

}  // namespace plab
