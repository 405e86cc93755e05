#include "core/data/built_in.h"
#include "tests/bench/bench_window.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

void dataDraggingARow(benchmark::State& state) {
    BenchWindow bench(defaultExperiment(builtInData("listings-separable")));
    bench.open("data");
    auto& plane = bench.find<PlaneView>();
    bench.timeDrag(state, plane, plane.viewport().toPixel(pointOf(*plane.content().data, 0)),
                   plane.viewport().toPixel({20, 10}));
}

void dataGeneratorSlider(benchmark::State& state) {
    BenchWindow bench(defaultExperiment(builtInData("toy")));
    bench.window.commands().pages.open("data");
    bench.window.lab().editor.generate({});
    QWidget& slider = bench.find("fraudShareSlider");
    bench.timeDrag(state, slider, {20, 10}, {slider.width() - 20.0, 10});
}

BENCHMARK(dataDraggingARow)->Iterations(300);
BENCHMARK(dataGeneratorSlider)->Iterations(300);

}  // namespace
}  // namespace plab
