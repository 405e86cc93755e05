#include "tests/bench/bench_window.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/plots/timeline.h"
#include "ui/widgets/signal_diagram.h"

namespace plab {
namespace {

constexpr int gateFrames = 200;

class GatesBench : public BenchWindow {
public:
    explicit GatesBench(const GateChoices& choices)
        : BenchWindow(defaultExperiment(builtInData("toy"))) {
        window.lab().gates.setValue(choices);
        click("page1");
        key(Qt::Key_Home);
    }
};

void gatesWeight(benchmark::State& state, GateTopic topic) {
    GatesBench bench({.topic = topic});
    auto& diagram = bench.find<SignalDiagram>();
    const QPointF knob = diagram.knobArea(0).center();
    bench.timeDrag(state, diagram, knob, knob + QPointF(500, 0));
}

void gatesLearning(benchmark::State& state) {
    GatesBench({.learning = true}).timePlaying(state);
}

void gatesFlight(benchmark::State& state) {
    GatesBench bench({.topic = GateTopic::ThreeNeurons});
    bench.click("carry");
    bench.timeFrames(state, [&](int /*frame*/) {
        emit bench.window.lab().workspace.clock().ticked(1000.0 / 60);
    });
}

void gatesBaitLine(benchmark::State& state) {
    GatesBench bench({.topic = GateTopic::TwoLines});
    auto& plane = bench.find<PlaneView>();
    bench.timeDrag(state, plane, plane.viewport().toPixel({5, 10}),
                   plane.viewport().toPixel({12, 10}));
}

void gatesNetworkScrubbing(benchmark::State& state) {
    GatesBench bench({.topic = GateTopic::Network,
                      .networkData = NetworkData::Listings,
                      .network = {.hiddenUnits = maxHiddenUnits}});
    auto& timeline = bench.find<Timeline>();
    bench.timeDrag(state, timeline, {10, 10}, {timeline.width() - 10.0, 10});
}

BENCHMARK_CAPTURE(gatesWeight, oneNeuron, GateTopic::OneNeuron)->Iterations(gateFrames);
BENCHMARK_CAPTURE(gatesWeight, threeNeurons, GateTopic::ThreeNeurons)->Iterations(gateFrames);
BENCHMARK(gatesLearning)->Iterations(gateFrames);
BENCHMARK(gatesFlight)->Iterations(gateFrames);
BENCHMARK(gatesBaitLine)->Iterations(gateFrames);
BENCHMARK(gatesNetworkScrubbing)->Iterations(gateFrames);

}  // namespace
}  // namespace plab
