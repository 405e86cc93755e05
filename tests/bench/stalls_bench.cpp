// With a million rows, whatever the workers are doing, the window must go on answering.

#include <QTemporaryDir>
#include <QTest>

#include "core/random.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/inputs.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

class MillionBench : public BenchWindow {
public:
    explicit MillionBench(std::optional<std::uint64_t> shuffleSeed = {})
        : BenchWindow(experiment(shuffleSeed)) {
        key(Qt::Key_End);
    }

private:
    static Experiment experiment(std::optional<std::uint64_t> shuffleSeed) {
        Experiment made = defaultExperiment(millionListings());
        made.settings.epochLimit = 10;
        made.settings.shuffleSeed = shuffleSeed;
        return made;
    }
};

void stallSlider(benchmark::State& state, const char* page, const char* topic, const char* name) {
    MillionBench bench;
    bench.window.lab().why.setValue({.previewMap = FeatureMap::LogRatio});
    bench.window.lab().gates.setValue({.networkData = NetworkData::TrainPage});
    bench.open(page, topic);
    QWidget& slider = bench.find(name);
    bench.timeDragStalls(state, slider, {20, 10}, {slider.width() / 2.0, 10});
}

void stallTurningPages(benchmark::State& state) {
    MillionBench bench;
    bench.timeStalls(state,
                     [&](int step) { bench.press(Qt::Key(Qt::Key_1 + (step / 2 + 1) % 5)); });
}

void stallShuffledScrubbing(benchmark::State& state) {
    MillionBench bench(benchSeed());
    QWidget& timeline = bench.find("timeline");
    bench.timeDragStalls(state, timeline, {10, 10}, {timeline.width() - 10.0, 10});
}

void stallDraggingARow(benchmark::State& state) {
    MillionBench bench;
    bench.open("data");
    auto& plane = bench.find<PlaneView>();
    const Viewport view = plane.viewport();
    Count row = 0;
    while (!view.region.contains(pointOf(*plane.content().data, row))) ++row;
    bench.timeDragStalls(state, plane, view.toPixel(pointOf(*plane.content().data, row)),
                         view.toPixel({20, 3}));
}

void stallSelectingABox(benchmark::State& state) {
    MillionBench bench;
    bench.open("data");
    auto& plane = bench.find<PlaneView>();
    bench.timeDragStalls(state, plane, plane.viewport().toPixel({35, 0.2}),
                         plane.viewport().toPixel({0.1, 30}));
}

/// Each edit is of a random row, and is then undone.
void stallEditing(benchmark::State& state, QKeyCombination keys) {
    MillionBench bench;
    bench.open("data");
    Random random(benchSeed());
    bench.timeStalls(state, [&](int step) {
        if (step % 4 == 0) bench.window.lab().editor.select({random.integer(1, 999'999)});
        if (step % 2 == 1) bench.press(step % 4 == 1 ? keys : Qt::CTRL | Qt::Key_Z);
    });
}

void stallSavingAndOpening(benchmark::State& state) {
    const QTemporaryDir folder;
    MillionBench bench;
    Document& document = bench.window.commands().document;
    document.adopt(bench.window.commands().lessons.snapshot(), folder.filePath("a.plab"));
    bench.timeStalls(state, [&](int step) {
        if (step == 1) document.save();
        if (step == 3) document.open(document.path());
    });
}

BENCHMARK_CAPTURE(stallSlider, train, "train", "", "startW1Slider")->Iterations(20);
BENCHMARK_CAPTURE(stallSlider, methods, "compare", "compareTopic0", "startW1Slider")->Iterations(2);
BENCHMARK_CAPTURE(stallSlider, c, "compare", "compareTopic1", "logisticCSlider")->Iterations(10);
BENCHMARK_CAPTURE(stallSlider, threshold, "compare", "compareTopic1", "thresholdSlider")
    ->Iterations(10);
BENCHMARK_CAPTURE(stallSlider, verdict, "why", "whyTopic0", "startW1Slider")->Iterations(10);
BENCHMARK_CAPTURE(stallSlider, startMap, "why", "whyTopic1", "startBSlider")->Iterations(2);
BENCHMARK_CAPTURE(stallSlider, features, "why", "whyTopic2", "startW1Slider")->Iterations(2);
BENCHMARK_CAPTURE(stallSlider, network, "gates", "gateTopic3", "networkSeedSlider")->Iterations(2);
BENCHMARK(stallTurningPages)->Iterations(10);
BENCHMARK(stallShuffledScrubbing)->Iterations(20);
BENCHMARK(stallDraggingARow)->Iterations(20);
BENCHMARK(stallSelectingABox)->Iterations(20);
BENCHMARK_CAPTURE(stallEditing, add, Qt::Key_Insert)->Iterations(8);
BENCHMARK_CAPTURE(stallEditing, remove, Qt::Key_Delete)->Iterations(8);
BENCHMARK_CAPTURE(stallEditing, relabel, Qt::Key_L)->Iterations(8);
BENCHMARK_CAPTURE(stallEditing, reorder, Qt::ALT | Qt::Key_Up)->Iterations(8);
BENCHMARK(stallSavingAndOpening)->Iterations(4);

}  // namespace
}  // namespace plab
