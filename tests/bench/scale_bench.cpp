#include <QApplication>
#include <QTest>

#include "tests/bench/bench_window.h"
#include "tests/bench/inputs.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

Experiment millionRows() {
    return defaultExperiment(millionListings());
}

void millionPlaying(benchmark::State& state) {
    BenchWindow(millionRows()).timePlaying(state);
}

void millionPanning(benchmark::State& state) {
    BenchWindow bench(millionRows());
    bench.timeDrag(state, bench.find<PlaneView>(), {500, 100}, {700, 250});
}

void millionZooming(benchmark::State& state) {
    BenchWindow bench(millionRows());
    auto& plane = bench.find<PlaneView>();
    bench.timeFrames(state, [&](int frame) { plane.zoom(frame / 25 % 2 == 0 ? 1.1 : 1 / 1.1); });
}

void millionHovering(benchmark::State& state) {
    BenchWindow bench(millionRows());
    auto& plane = bench.find<PlaneView>();
    bench.timeFrames(state, [&](int frame) {
        const QPointF pixel = plane.viewport().toPixel(QPointF(1, 1) * (2 + frame % 100 / 5.0));
        QTest::mouseMove(bench.window.windowHandle(), plane.mapTo(&bench.window, pixel.toPoint()));
    });
}

BENCHMARK(millionPlaying)->Iterations(500);
BENCHMARK(millionPanning)->Iterations(200);
BENCHMARK(millionZooming)->Iterations(200);
BENCHMARK(millionHovering)->Iterations(200);

}  // namespace
}  // namespace plab
