#include "core/analysis/weight_path.h"

#include <algorithm>

#include "core/training/lines_tried.h"

namespace plab {

WeightPath weightPath(const Run& run, Count step, Count mostPoints) {
    constexpr Count longestReplay = 2'000'000;
    requirePlane(run.data());
    step = std::clamp<Count>(step, 0, run.replayableSteps());
    WeightPath path;
    for (const RunState& state : linesTried(run, 0, step, mostPoints - 1, longestReplay)) {
        const Neuron neuron = run.problem().unscale(state.scaled);
        path.thinned = state.corrections > std::ssize(path.points);
        path.points.push_back({neuron.weights[0], neuron.weights[1]});
    }
    return path;
}

}  // namespace plab
