#include "core/analysis/weight_path.h"

#include <algorithm>

namespace plab {

WeightPath weightPath(const Run& run, Count step, Count mostPoints) {
    constexpr Count longestReplay = 2'000'000;
    requirePlane(run.data());
    step = std::clamp<Count>(step, 0, run.steps());
    const RunState last = run.cursorAt(step).state();
    const Count legs = std::min(last.corrections, mostPoints - 1);

    WeightPath path;
    Count reached = -1;
    const auto add = [&](const RunState& state) {
        if (state.corrections <= reached) return;
        reached = state.corrections;
        const Neuron neuron = run.problem().unscale(state.scaled);
        path.points.push_back({neuron.weights[0], neuron.weights[1]});
    };
    Cursor cursor(run.problem());
    add(cursor.state());
    for (Count leg = 1; leg < legs; ++leg) {
        const Count correction = last.corrections * leg / legs;
        if (step > longestReplay) {
            add(run.checkpoints().beforeCorrection(correction + 1));
        } else {
            cursor.advanceTo(step, correction);
            add(cursor.state());
        }
    }
    add(last);
    path.thinned = std::ssize(path.points) <= last.corrections;
    return path;
}

}  // namespace plab
