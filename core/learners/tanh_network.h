#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/training/rule.h"

namespace plab {

/// Two inputs, one layer of tanh units, and an output z whose sigmoid is the probability of +1.
/// It is answered +1 when z ≥ 0.
struct TanhNetwork {
    /// w₁, w₂, the bias and the output's weight for each unit in turn, then the output's bias.
    std::vector<double> parameters;

    static constexpr int parametersPerUnit = 4;
    static TanhNetwork random(int units, std::uint64_t seed);

    int units() const { return static_cast<int>(parameters.size()) / parametersPerUnit; }
    Neuron hidden(int unit) const;
    Neuron output() const;

    /// z for each point. `x` holds every point's x₁, and then every point's x₂.
    std::vector<double> evaluate(std::span<const double> x) const;
};

struct Backpropagation {
    /// The mean log-loss, and its derivative by each parameter.
    double loss = 0;
    std::vector<double> gradient;
};

Backpropagation backpropagate(const TanhNetwork& network, const Rows& rows);

}  // namespace plab
