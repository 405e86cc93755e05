#include "core/data/built_in.h"
#include "tests/bench/bench_window.h"

namespace plab {
namespace {

void compareSlider(benchmark::State& state, CompareTopic topic, const char* name) {
    BenchWindow bench(defaultExperiment(builtInData("listings-separable")));
    bench.open("compare", "compareTopic" + QString::number(static_cast<int>(topic)));
    QWidget& slider = bench.find(name);
    bench.timeDrag(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

BENCHMARK_CAPTURE(compareSlider, start, CompareTopic::Lines, "startW1Slider")->Iterations(300);
BENCHMARK_CAPTURE(compareSlider, c, CompareTopic::Logistic, "logisticCSlider")->Iterations(300);
BENCHMARK_CAPTURE(compareSlider, threshold, CompareTopic::Logistic, "thresholdSlider")
    ->Iterations(300);

}  // namespace
}  // namespace plab
