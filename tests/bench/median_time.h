#pragma once

#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <algorithm>
#include <functional>
#include <vector>

namespace plab {

/// Times `work` once a pass, and reports the median, as the peers do. `prepare` is not timed.
inline void timeMedian(benchmark::State& state, const std::function<void()>& work,
                       const std::function<void()>& prepare = {}) {
    std::vector<double> times;
    for ([[maybe_unused]] auto pass : state) {
        if (prepare) prepare();
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(timer.nsecsElapsed() / 1e9);
    }
    std::ranges::sort(times);
    state.counters["seconds"] = times[times.size() / 2];
}

}  // namespace plab
