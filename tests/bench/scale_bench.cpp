#include <QApplication>
#include <QTest>
#include <ctime>

#include "tests/bench/bench_window.h"
#include "tests/bench/inputs.h"
#include "ui/plots/plane_view.h"

namespace plab {
namespace {

Experiment millionRows() {
    return defaultExperiment(millionListings());
}

double millisecondsOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/// Drags in steps, and reports the longest that the window went without looking at its events.
/// Every other step waits for the workers, so that delivering their results is timed too.
void timeStalls(benchmark::State& state, QWidget& widget, QPointF from, QPointF to) {
    QWindow* window = widget.window()->windowHandle();
    const auto at = [&](double share) {
        return widget.mapTo(widget.window(), (from + (to - from) * share).toPoint());
    };
    double longest = 0;
    double longestWork = 0;
    const auto timed = [&](const std::function<void()>& work) {
        const double began = millisecondsOn(CLOCK_MONOTONIC);
        const double workBegan = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        work();
        longest = std::max(longest, millisecondsOn(CLOCK_MONOTONIC) - began);
        longestWork = std::max(longestWork, millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - workBegan);
    };
    timed([&] { QTest::mousePress(window, Qt::LeftButton, {}, at(0)); });
    int step = 0;
    for ([[maybe_unused]] auto pass : state) {
        timed([&] { QTest::mouseMove(window, at(1.0 * ++step / state.max_iterations)); });
        do {
            QTest::qSleep(1);
            timed([] { QCoreApplication::processEvents(); });
        } while (step % 2 == 0 && Job::anyBusy());
    }
    timed([&] { QTest::mouseRelease(window, Qt::LeftButton, {}, at(1)); });
    state.counters["longest stall"] = longest;
    // The window's own share, which other programs on the machine do not inflate.
    state.counters["longest work"] = longestWork;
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

void millionSlider(benchmark::State& state) {
    BenchWindow bench(millionRows());
    bench.key(Qt::Key_End);
    QWidget& slider = bench.find("startW1Slider");
    timeStalls(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

void millionDraggingARow(benchmark::State& state) {
    BenchWindow bench(millionRows());
    bench.window.commands().pages.open("data");
    bench.click("goHome");
    auto& plane = bench.find<PlaneView>();
    const Viewport view = plane.viewport();
    Count row = 0;
    while (!view.region.contains(pointOf(*plane.scene().data, row))) ++row;
    timeStalls(state, plane, view.toPixel(pointOf(*plane.scene().data, row)),
               view.toPixel({20, 3}));
}

BENCHMARK(millionPlaying)->Iterations(500);
BENCHMARK(millionPanning)->Iterations(200);
BENCHMARK(millionZooming)->Iterations(200);
BENCHMARK(millionHovering)->Iterations(200);
BENCHMARK(millionSlider)->Iterations(20);
BENCHMARK(millionDraggingARow)->Iterations(20);

}  // namespace
}  // namespace plab
