#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/data/built_in.h"
#include "core/training/rule.h"

namespace plab {

/// A gate in threshold form: it outputs 1 when w₁x₁ + w₂x₂ > θ.
struct ThresholdGate {
    double firstWeight = 0;
    double secondWeight = 0;
    double threshold = 0;

    /// The bias form, with b = −θ. It gives the same outputs under `gateTie`.
    Neuron neuron() const { return {{firstWeight, secondWeight}, 0 - threshold}; }
    static ThresholdGate of(const Neuron& neuron) {
        return {neuron.weights[0], neuron.weights[1], 0 - neuron.bias};
    }
};

/// A sum equal to the threshold does not fire.
constexpr Tie gateTie = Tie::Mistake;

struct HandSetGate {
    /// Also the name of its built-in data.
    std::string_view name;
    ThresholdGate gate;
};

inline constexpr std::array<HandSetGate, 4> handSetGates{{{"and", {0.5, 0.5, 0.7}},
                                                          {"or", {0.5, 0.5, 0.4}},
                                                          {"nand", {-0.5, -0.5, -0.7}},
                                                          {"nor", {-0.5, -0.5, -0.4}}}};

TruthTable truthTableOf(const Neuron& neuron, Tie tie = gateTie);

struct GateFunction {
    TruthTable outputs{};
    /// The most rows of the four that one neuron gets right.
    Count bestScore = 0;

    bool learnable() const { return bestScore == std::ssize(outputs); }
};

GateFunction gateFunction(const TruthTable& outputs);
/// All sixteen, counting in binary from 0000 to 1111.
std::vector<GateFunction> allGateFunctions();

}  // namespace plab
