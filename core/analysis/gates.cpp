#include "core/analysis/gates.h"

#include "core/analysis/best_line.h"
#include "core/training/problem.h"

namespace plab {

TruthTable truthTableOf(const Neuron& neuron, Tie tie) {
    TruthTable outputs{};
    const Judge judge(gateData(outputs), neuron, tie);
    for (Count row = 0; row < std::ssize(outputs); ++row) outputs[row] = judge.answer(row) > 0;
    return outputs;
}

GateFunction gateFunction(const TruthTable& outputs) {
    return {outputs, std::ssize(outputs) - bestLine(gateData(outputs)).wrongRows};
}

std::vector<GateFunction> allGateFunctions() {
    std::vector<GateFunction> functions(16);
    for (int bits = 0; bits < std::ssize(functions); ++bits)
        functions[bits] =
            gateFunction({(bits & 8) != 0, (bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0});
    return functions;
}

}  // namespace plab
