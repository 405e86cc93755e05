#include <benchmark/benchmark.h>

#include "core/training/run.h"
#include "tests/bench/inputs.h"

namespace plab {
namespace {

/// With scikit-learn's conventions, so that both sides make the same corrections.
void training(benchmark::State& state, const char* name, DataPtr (*input)()) {
    const DataPtr data = input();
    shareWithPeers(name, *data);
    const Experiment experiment{
        data, {.start = zeroNeuron(data->features()), .epochLimit = 20, .tie = Tie::Mistake}};
    for ([[maybe_unused]] auto pass : state) state.counters["epochs"] = train(experiment)->epochs();
    state.counters["rows"] = data->size();
}

BENCHMARK_CAPTURE(training, listings, "listings", millionListings);
BENCHMARK_CAPTURE(training, separable, "separable", millionSeparableListings);
BENCHMARK_CAPTURE(training, wide, "wide", wideRows);

}  // namespace
}  // namespace plab
