#include "core/data/built_in.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/inputs.h"
#include "ui/plots/plane_view.h"
#include "ui/plots/timeline.h"

namespace plab {
namespace {

constexpr int frames = 500;

Experiment lesson() {
    return defaultExperiment(builtInData("listings-separable"));
}

void trainSlider(benchmark::State& state) {
    for (const char* name : {"listings-separable", "listings-all"})
        shareWithPeers(name, *builtInData(name));
    BenchWindow bench(lesson());
    bench.key(Qt::Key_End);
    QWidget& slider = bench.find("startW1Slider");
    bench.timeDrag(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

void trainPlaying(benchmark::State& state) {
    BenchWindow(lesson()).timePlaying(state);
}

void trainScrubbing(benchmark::State& state) {
    BenchWindow bench(lesson());
    auto& timeline = bench.find<Timeline>();
    bench.timeDrag(state, timeline, {10, 10}, {timeline.width() - 10.0, 10});
}

void trainPanning(benchmark::State& state) {
    BenchWindow bench(lesson());
    bench.timeDrag(state, bench.find<PlaneView>(), {500, 100}, {700, 250});
}

BENCHMARK(trainSlider)->Iterations(frames);
BENCHMARK(trainPlaying)->Iterations(frames);
BENCHMARK(trainScrubbing)->Iterations(frames);
BENCHMARK(trainPanning)->Iterations(frames);

}  // namespace
}  // namespace plab
