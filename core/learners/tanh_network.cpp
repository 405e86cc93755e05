#include "core/learners/tanh_network.h"

#include <algorithm>

#include "core/learners/log_loss.h"
#include "core/random.h"

namespace plab {
namespace {

using Column = Eigen::Map<const Eigen::ArrayXd>;
/// Rows at a time, so that a layer stays in the cache.
constexpr Count layerRows = 256;

/// Fills `hidden` with a column for each unit, and `z` with the output.
void feedForward(const TanhNetwork& network, const Column& x1, const Column& x2,
                 Eigen::ArrayXXd& hidden, Eigen::ArrayXd& z) {
    hidden.resize(x1.size(), network.units());
    z.setConstant(x1.size(), network.parameters.back());
    for (Count unit = 0; unit < network.units(); ++unit) {
        const double* own = &network.parameters[unit * TanhNetwork::parametersPerUnit];
        // tanh by way of exp, which Eigen vectorises for doubles. It is ±1 well before ±20.
        const auto sum = (own[0] * x1 + own[1] * x2 + own[2]).max(-20).min(20);
        hidden.col(unit) = 1 - 2 / ((2 * sum).exp() + 1);
        z += own[3] * hidden.col(unit);
    }
}

}  // namespace

TanhNetwork TanhNetwork::random(int units, std::uint64_t seed) {
    Random random(seed);
    TanhNetwork network{std::vector<double>(units * parametersPerUnit + 1)};
    for (double& parameter : network.parameters) parameter = random.uniform(-1, 1);
    network.parameters.back() = 0;
    return network;
}

Neuron TanhNetwork::hidden(int unit) const {
    const double* own = &parameters[Count{unit} * parametersPerUnit];
    return {{own[0], own[1]}, own[2]};
}

Neuron TanhNetwork::output() const {
    Neuron neuron{std::vector<double>(units()), parameters.back()};
    for (Count unit = 0; unit < units(); ++unit)
        neuron.weights[unit] = parameters[unit * parametersPerUnit + 3];
    return neuron;
}

void TanhNetwork::evaluate(std::span<const double> x1, std::span<const double> x2,
                           std::span<double> z) const {
    Eigen::ArrayXXd layer;
    Eigen::ArrayXd outputs;
    for (Count first = 0; first < std::ssize(z); first += layerRows) {
        const Count count = std::min(layerRows, std::ssize(z) - first);
        feedForward(*this, {&x1[first], count}, {&x2[first], count}, layer, outputs);
        std::ranges::copy(outputs, &z[first]);
    }
}

Backpropagation backpropagate(const TanhNetwork& network, const Rows& rows) {
    Backpropagation result{.gradient = std::vector<double>(network.parameters.size())};
    Eigen::ArrayXXd hidden;
    Eigen::ArrayXd z;
    Eigen::ArrayXd byOutput;
    Eigen::ArrayXd bySum;
    for (Count first = 0; first < rows.count; first += layerRows) {
        const Count count = std::min(layerRows, rows.count - first);
        const Column x1(rows.values + first, count);
        const Column x2(rows.values + rows.count + first, count);
        const Column labels(rows.labels + first, count);
        feedForward(network, x1, x2, hidden, z);
        z *= labels;
        result.loss += logLoss(z, byOutput) / rows.count;
        byOutput *= labels * (-1.0 / rows.count);
        result.gradient.back() += byOutput.sum();
        for (Count unit = 0; unit < network.units(); ++unit) {
            const Count own = unit * TanhNetwork::parametersPerUnit;
            bySum = byOutput * network.parameters[own + 3] * (1 - hidden.col(unit).square());
            result.gradient[own] += (bySum * x1).sum();
            result.gradient[own + 1] += (bySum * x2).sum();
            result.gradient[own + 2] += bySum.sum();
            result.gradient[own + 3] += (byOutput * hidden.col(unit)).sum();
        }
    }
    return result;
}

}  // namespace plab
