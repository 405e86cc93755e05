#include <benchmark/benchmark.h>

#include "core/learners/all_learners.h"
#include "core/training/run.h"
#include "tests/bench/inputs.h"
#include "tests/bench/median_time.h"

namespace plab {
namespace {

/// With scikit-learn's conventions, so that both sides make the same corrections.
void training(benchmark::State& state, const char* name, DataPtr (*input)()) {
    const DataPtr data = input();
    shareWithPeers(name, *data);
    const Experiment experiment{
        data, {.start = zeroNeuron(data->features()), .epochLimit = 20, .tie = Tie::Mistake}};
    timeMedian(state, [&] { state.counters["epochs"] = train(experiment)->epochs(); });
    state.counters["rows"] = data->size();
}

/// Each pass trains new data, so that packing the rows counts too.
void wide(benchmark::State& state, const std::function<DataPtr()>& input) {
    const DataPtr data = input();
    shareWithPeers("wide-" + std::to_string(state.range()), *data);
    Experiment experiment{
        data, {.start = zeroNeuron(data->features()), .epochLimit = 20, .tie = Tie::Mistake}};
    timeMedian(
        state, [&] { state.counters["epochs"] = train(experiment)->epochs(); },
        [&] { experiment.data = renamed(*data, {}); });
    state.counters["rows"] = data->size();
    state.counters["features"] = data->features();
}

void otherRule(benchmark::State& state, const char* name) {
    const DataPtr data = millionListings();
    shareWithPeers("listings", *data);
    const Experiment experiment =
        withLearner({data, {.start = zeroNeuron(2), .epochLimit = 20, .tie = Tie::Mistake}},
                    *learnerNamed(name));
    timeMedian(state, [&] { state.counters["epochs"] = train(experiment)->epochs(); });
    state.counters["rows"] = data->size();
    state.counters["rate"] = experiment.settings.rate;
}

BENCHMARK_CAPTURE(otherRule, averaged, "averaged");
BENCHMARK_CAPTURE(otherRule, batch, "batch");
BENCHMARK_CAPTURE(otherRule, adaline, "adaline");
BENCHMARK_CAPTURE(training, listings, "listings", millionListings);
BENCHMARK_CAPTURE(training, separable, "separable", millionSeparableListings);
BENCHMARK_CAPTURE(wide, rows, [] { return wideRows(60, 20'000, 0, true); })->Arg(1)->Iterations(5);
BENCHMARK_CAPTURE(wide, rows, [] { return wideRows(60, 20'000, 0.2, true); })
    ->Arg(2)
    ->Iterations(5);
BENCHMARK_CAPTURE(wide, rows, [] { return wideRows(60, 20'000, 0.2, false); })
    ->Arg(3)
    ->Iterations(5);
BENCHMARK_CAPTURE(wide, rows, manyPictures)->Arg(4)->Iterations(3);
BENCHMARK_CAPTURE(wide, rows, [] { return wideRows(784, 12'000, 0.2, true); })
    ->Arg(5)
    ->Iterations(3);
BENCHMARK_CAPTURE(wide, rows, [] { return wideRows(784, 12'000, 0.2, false); })
    ->Arg(6)
    ->Iterations(3);

}  // namespace
}  // namespace plab
