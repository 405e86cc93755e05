// Keys that change much of the window at once.

#include "core/data/built_in.h"
#include "tests/bench/bench_window.h"
#include "ui/lessons/lesson_format.h"

namespace plab {
namespace {

Experiment separableListings() {
    return defaultExperiment(builtInData("listings-separable"));
}

/// The first visit, which makes the page, is the 99th percentile.
void windowTurningPages(benchmark::State& state) {
    BenchWindow bench(separableListings());
    bench.timeFrames(state, [&](int frame) { bench.press(Qt::Key(Qt::Key_1 + (frame + 1) % 5)); });
}

void windowTheme(benchmark::State& state) {
    BenchWindow bench(separableListings());
    bench.timeFrames(state, [&](int /*frame*/) {
        bench.window.commands().preferences.change(
            [](PreferenceValues& values) { values.dark = !values.dark; });
    });
}

void windowResizing(benchmark::State& state) {
    BenchWindow bench(separableListings());
    bench.timeFrames(state,
                     [&](int frame) { bench.window.resize(1919 - 3 * frame, 1079 - 2 * frame); });
}

/// A clicker through a whole lesson, with each animation run to its end.
void presentingClicker(benchmark::State& state, const char* name) {
    BenchWindow bench(separableListings());
    Commands& commands = bench.window.commands();
    commands.document.adopt(loadLesson(name), name);
    commands.presenter.start(false);
    MainWindow::settle();
    bench.timeFrames(
        state,
        [&](int /*frame*/) {
            const bool last = commands.lessons.index() == std::ssize(commands.lessons.scenes()) - 1;
            last ? commands.lessons.goTo(0) : bench.press(Qt::Key_PageDown);
        },
        [&] {
            commands.lessons.prepareNextScene();
            MainWindow::settle();
        });
}

BENCHMARK(windowTurningPages)->Iterations(50);
BENCHMARK(windowTheme)->Iterations(20);
BENCHMARK(windowResizing)->Iterations(100);
BENCHMARK_CAPTURE(presentingClicker, listings, builtInLessons[0])->Iterations(100);
BENCHMARK_CAPTURE(presentingClicker, pixels, builtInLessons[2])->Iterations(100);
BENCHMARK_CAPTURE(presentingClicker, gates, builtInLessons[1])->Iterations(100);

}  // namespace
}  // namespace plab
