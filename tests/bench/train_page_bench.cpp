#include "core/data/built_in.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/inputs.h"
#include "ui/plots/plane/plane_view.h"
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

Experiment allListings(FeatureMap map = FeatureMap::None) {
    Experiment experiment = defaultExperiment(builtInData("listings-all"));
    experiment.settings.map = map;
    return experiment;
}

void fanPlaying(benchmark::State& state, FeatureMap map) {
    BenchWindow bench(allListings(map));
    bench.key(Qt::Key_E);
    bench.timePlaying(state);
}

void fanSlider(benchmark::State& state) {
    BenchWindow bench(allListings());
    bench.key(Qt::Key_End);
    QWidget& slider = bench.find("startW1Slider");
    bench.timeDrag(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

void sideBySidePlaying(benchmark::State& state) {
    BenchWindow bench(lesson());
    bench.click("sideBySide");
    bench.timePlaying(state);
}

void sideBySideSlider(benchmark::State& state) {
    BenchWindow bench(lesson());
    bench.click("sideBySide");
    bench.window.currentPage()->player()->seek({Unit::Epoch, 1});
    QWidget& slider = bench.find("startW1Slider");
    bench.timeDrag(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

void trianglePresenting(benchmark::State& state) {
    BenchWindow bench(lesson());
    bench.window.commands().presenter.start(false);
    bench.window.currentPage()->player()->seek({Unit::Correction, 70});
    MainWindow::settle();
    bench.timePlaying(state);
}

void presentingAt4k(benchmark::State& state) {
    BenchWindow bench(lesson());
    bench.window.commands().presenter.start(false);
    bench.window.resize(3840, 2160);
    MainWindow::settle();
    bench.timePlaying(state);
}

void picturesStepping(benchmark::State& state) {
    BenchWindow bench(defaultExperiment(manyPictures()));
    bench.timeFrames(state, [&](int /*frame*/) { bench.press(Qt::Key_Right); });
}

void picturesScrubbing(benchmark::State& state) {
    BenchWindow bench(defaultExperiment(manyPictures()));
    auto& timeline = bench.find<Timeline>();
    bench.timeDrag(state, timeline, {10, 10}, {timeline.width() - 10.0, 10});
}

void testRowsSlider(benchmark::State& state) {
    BenchWindow bench(lesson());
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_G, Qt::Key_N, Qt::Key_T}) bench.key(key);
    QWidget& slider = bench.find("startW1Slider");
    bench.timeDrag(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

BENCHMARK(presentingAt4k)->Iterations(frames);
BENCHMARK(picturesStepping)->Iterations(200);
BENCHMARK(picturesScrubbing)->Iterations(200);
BENCHMARK(testRowsSlider)->Iterations(frames);
BENCHMARK_CAPTURE(fanPlaying, lines, FeatureMap::None)->Iterations(frames);
BENCHMARK_CAPTURE(fanPlaying, curves, FeatureMap::LogRatio)->Iterations(frames);
BENCHMARK(fanSlider)->Iterations(frames);
BENCHMARK(sideBySidePlaying)->Iterations(frames);
BENCHMARK(sideBySideSlider)->Iterations(frames);
BENCHMARK(trianglePresenting)->Iterations(frames);
BENCHMARK(trainSlider)->Iterations(frames);
BENCHMARK(trainPlaying)->Iterations(frames);
BENCHMARK(trainScrubbing)->Iterations(frames);
BENCHMARK(trainPanning)->Iterations(frames);

}  // namespace
}  // namespace plab
