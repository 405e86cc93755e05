#pragma once

#include <vector>

#include "core/training/cursor.h"

namespace plab {

/// States to replay from. As a run grows they are thinned, so their number stays bounded.
class Checkpoints {
public:
    static constexpr Count capacity = 4096;

    explicit Checkpoints(const RunState& start) : states_{start} {}

    /// The steps between two checkpoints, at least.
    Count spacing() const { return spacing_; }
    /// Keeps the state if it is far enough from the last one.
    void offer(const RunState& state);

    const std::vector<RunState>& all() const { return states_; }
    const RunState& atOrBeforeStep(Count step) const;
    /// The last state that has not yet made that correction (counted from 1).
    const RunState& beforeCorrection(Count correction) const;

private:
    std::vector<RunState> states_;
    Count spacing_ = 512;
};

}  // namespace plab
