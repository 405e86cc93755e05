#include "ui/pages/gates/circuits.h"

#include "ui/pages/gates/gate_content.h"
#include "ui/pages/gates/gate_words.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

std::vector<Circuit::Node> inputNodes(int row, double top, double bottom) {
    const auto input = [](int index, double y, bool on) {
        return Circuit::Node{Circuit::Shape::Bit,    {0, y},      0,
                             'x' + subscript(index), bitText(on), on,
                             colours().accent};
    };
    return {input(0, top, row >= 2), input(1, bottom, row % 2 == 1)};
}

Circuit::Node outputNode(double y, int scored, bool fires) {
    return {Circuit::Shape::Bit,
            {1, y},
            scored,
            {},
            bitText(fires),
            fires,
            colours().ofClass(fires ? 1 : -1)};
}

}  // namespace

Circuit Circuits::oneNeuron(const Neuron& neuron, bool thresholdForm, int row, double sum,
                            bool fires) {
    using enum Circuit::Shape;
    constexpr double middle = 0.53;
    constexpr double sumAt = 0.5;
    constexpr double stepAt = 0.77;
    Circuit circuit{inputNodes(row, 0.31, 0.79), {{0, 2}, {1, 2}, {2, 3}, {3, 4}}};
    circuit.nodes.push_back(
        {Sum, {sumAt, middle}, 1, "Σ", roundedText(sum, 4), sum != 0, colours().accent});
    circuit.nodes.push_back({Step, {stepAt, middle}, 2, {}, {}, fires, colours().accent});
    circuit.nodes.push_back(outputNode(middle, 3, fires));
    circuit.knobs = {
        {"w₁", neuron.weights[0], 0, 0.42},
        {"w₂", neuron.weights[1], 1, 0.42},
        thresholdForm
            ? Circuit::Knob{.name = "θ", .value = ThresholdGate::of(neuron).threshold, .node = 3}
            : Circuit::Knob{.name = "b", .value = neuron.bias, .node = 2}};
    circuit.titles = {{0, tr("Inputs")},
                      {0.22, tr("Weights")},
                      {sumAt, tr("Sum")},
                      {stepAt, tr("Step")},
                      {1, tr("Output")}};
    return circuit;
}

Circuit Circuits::threeNeurons(const StepNetwork& network, int row, const StepSignals& passed) {
    constexpr std::array heights{0.3, 0.7};
    const auto gateName = [&network](const Neuron& neuron) {
        const TruthTable outputs = truthTableOf(neuron, network.tie);
        const QString name = GateWords::name(outputs);
        return name.isEmpty() ? GateWords::title(outputs) : name;
    };
    Circuit circuit{inputNodes(row, heights[0], heights[1]),
                    {{0, 2}, {1, 2}, {0, 3}, {1, 3}, {2, 4}, {3, 4}, {4, 5}}};
    for (const int unit : {0, 1}) {
        const Neuron& neuron = network.hidden[unit];
        circuit.nodes.push_back({Circuit::Shape::Neuron,
                                 {0.42, heights[unit]},
                                 1,
                                 gateName(neuron),
                                 hiddenName(unit) + " = " + bitText(passed.hidden[unit]),
                                 passed.hidden[unit],
                                 hiddenColour(unit)});
        for (const int input : {0, 1})
            circuit.knobs.push_back(
                {{}, neuron.weights[input], 2 * unit + input, input == unit ? 0.68 : 0.32});
        circuit.knobs.push_back(
            {.name = "b", .value = neuron.bias, .node = 2 + unit, .above = unit == 0});
    }
    circuit.nodes.push_back({Circuit::Shape::Neuron,
                             {0.8, 0.5},
                             2,
                             gateName(network.output),
                             bitText(passed.output),
                             passed.output,
                             colours().accent});
    circuit.nodes.push_back(outputNode(0.5, 3, passed.output));
    circuit.nodes.back().name = tr("Output");
    for (const int unit : {0, 1})
        circuit.knobs.push_back({{}, network.output.weights[unit], 4 + unit, 0.42});
    circuit.knobs.push_back({.name = "b", .value = network.output.bias, .node = 4});
    return circuit;
}

}  // namespace plab
