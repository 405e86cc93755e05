#pragma once

#include <vector>

#include "core/training/run.h"

namespace plab {

/// The states of a run from one step to another: the one at `firstStep`, and then the one after
/// each correction. If there are more than `most` corrections, a fair sample of them is taken,
/// which always has the last. Where that would replay more than `longestReplay` steps, the sample
/// comes from the run's checkpoints.
std::vector<RunState> linesTried(const Run& run, Count firstStep, Count lastStep, Count most,
                                 Count longestReplay = maxRows);

/// The lines that one epoch tried. It keeps the last epoch asked for, which every frame asks again.
class EpochLines {
public:
    /// More lines than this would be a solid colour, so a sample stands for them.
    static constexpr Count most = 300;

    /// The line that began the epoch (counted from 1), and then those of its corrections.
    const std::vector<RunState>& of(const RunPtr& run, Count epoch);

private:
    RunPtr run_;
    Count epoch_ = 0;
    std::vector<RunState> states_;
};

}  // namespace plab
