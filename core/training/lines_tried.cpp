#include "core/training/lines_tried.h"

#include <algorithm>
#include <cassert>

#include "core/random.h"

namespace plab {

std::vector<RunState> linesTried(const Run& run, Count firstStep, Count lastStep, Count most,
                                 Count longestReplay) {
    assert(firstStep >= 0 && firstStep <= lastStep && lastStep <= run.replayableSteps() &&
           most >= 1);
    Cursor cursor = run.cursorAt(firstStep);
    const RunState last = run.cursorAt(lastStep).state();
    std::vector<RunState> states{cursor.state()};
    const Count before = states.front().corrections;
    const Count made = last.corrections - before;
    const Count taken = std::min(made, most);
    // One from each equal share, at random: a fixed stride could keep step with a cycle.
    Random random(1);
    for (Count share = 0; share + 1 < taken; ++share) {
        const Count low = made * share / taken;
        const Count size = made * (share + 1) / taken - low;
        const Count correction = before + low + 1 + static_cast<Count>(random.uniform() * size);
        const bool replays = lastStep - firstStep <= longestReplay;
        if (replays) cursor.advanceTo(lastStep, correction);
        const RunState& state =
            replays ? cursor.state() : run.checkpoints().beforeCorrection(before + low + size + 1);
        if (state.corrections > states.back().corrections) states.push_back(state);
    }
    if (made > 0) states.push_back(last);
    return states;
}

const std::vector<RunState>& EpochLines::of(const RunPtr& run, Count epoch) {
    if (run != run_ || epoch != epoch_)
        states_ = linesTried(*run, (epoch - 1) * run->stepsPerEpoch(), epoch * run->stepsPerEpoch(),
                             most);
    run_ = run;
    epoch_ = epoch;
    return states_;
}

}  // namespace plab
