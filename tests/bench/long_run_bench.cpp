#include <QEventLoop>
#include <QTimer>
#include <ctime>

#include "core/data/built_in.h"
#include "core/random.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/inputs.h"
#include "ui/plots/epoch_chart.h"

namespace plab {
namespace {

void millionRowsSeeking(benchmark::State& state) {
    Experiment experiment = defaultExperiment(millionListings());
    experiment.settings.epochLimit = 100;
    BenchWindow bench(experiment);
    Player& player = bench.window.lab().training.player();
    Random random(benchSeed());
    bench.timeFrames(state, [&](int /*frame*/) {
        player.seek({Unit::Row, static_cast<Count>(random.uniform() * player.track()->steps())});
    });
}

void millionEpochsChart(benchmark::State& state) {
    Experiment experiment = defaultExperiment(builtInData("xor"));
    experiment.settings.epochLimit = 1'000'000;
    experiment.settings.shuffleSeed = benchSeed();
    BenchWindow bench(experiment);
    auto& chart = bench.find<EpochChart>();
    bench.timeFrames(state, [&](int /*frame*/) { chart.setSeries(chart.series()); });
}

template <class Gesture>
void presenting(benchmark::State& state, Gesture gesture) {
    BenchWindow bench(defaultExperiment(builtInData("listings-separable")));
    bench.window.commands().presenter.start(false);
    bench.key(Qt::Key_S);
    bench.key(Qt::Key_End);
    gesture(bench, state);
}

void presentingPlaying(benchmark::State& state) {
    presenting(state, [](BenchWindow& bench, auto& timing) { bench.timePlaying(timing); });
}

void presentingDragging(benchmark::State& state, const char* name) {
    presenting(state, [name](BenchWindow& bench, auto& timing) {
        QWidget& widget = bench.find(name);
        bench.timeDrag(timing, widget, {20, 10}, {widget.width() - 20.0, 10});
    });
}

void paused(benchmark::State& state) {
    MainWindow window(defaultExperiment(builtInData("listings-separable")));
    window.show();
    MainWindow::settle();
    for ([[maybe_unused]] auto pass : state) {
        const std::clock_t before = std::clock();
        QEventLoop loop;
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
        state.counters["processor seconds"] = 1.0 * (std::clock() - before) / CLOCKS_PER_SEC;
    }
}

BENCHMARK(millionRowsSeeking)->Iterations(200);
BENCHMARK(millionEpochsChart)->Iterations(200);
BENCHMARK(presentingPlaying)->Iterations(500);
BENCHMARK_CAPTURE(presentingDragging, slider, "startW1Slider")->Iterations(500);
BENCHMARK_CAPTURE(presentingDragging, timeline, "timeline")->Iterations(500);
BENCHMARK(paused)->Iterations(1);

}  // namespace
}  // namespace plab
