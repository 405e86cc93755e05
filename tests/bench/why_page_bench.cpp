#include "core/data/built_in.h"
#include "tests/bench/bench_window.h"

namespace plab {
namespace {

class WhyBench : public BenchWindow {
public:
    explicit WhyBench(WhyTopic topic)
        : BenchWindow(defaultExperiment(builtInData("listings-separable"))) {
        window.lab().why.setValue({.previewMap = FeatureMap::LogRatio});
        open("why", "whyTopic" + QString::number(static_cast<int>(topic)));
        key(Qt::Key_End);
    }
};

void whySlider(benchmark::State& state, WhyTopic topic) {
    WhyBench bench(topic);
    QWidget& slider = bench.find("startW1Slider");
    bench.timeDrag(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

void whyPlaying(benchmark::State& state) {
    WhyBench(WhyTopic::WeightSpace).timePlaying(state);
}

BENCHMARK_CAPTURE(whySlider, verdict, WhyTopic::Separability)->Iterations(300);
BENCHMARK_CAPTURE(whySlider, weights, WhyTopic::WeightSpace)->Iterations(300);
BENCHMARK_CAPTURE(whySlider, features, WhyTopic::Features)->Iterations(300);
BENCHMARK(whyPlaying)->Iterations(300);

}  // namespace
}  // namespace plab
