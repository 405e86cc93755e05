#include "core/learners/tanh_network.h"

#include <algorithm>
#include <array>

#include "core/learners/vector_math.h"
#include "core/random.h"

namespace plab {
namespace {

/// Rows at a time, so that a layer stays in the cache.
constexpr Count layerRows = 256;
using LayerValues = std::array<double, layerRows>;

/// Fills `hidden` with the values of each unit, and `z` with the output.
void feedForward(const TanhNetwork& network, Values x1, Values x2, std::vector<LayerValues>& hidden,
                 std::span<double> z) {
    hidden.resize(network.units());
    std::ranges::fill(z, network.parameters.back());
    for (Count unit = 0; unit < network.units(); ++unit) {
        const double* own = &network.parameters[unit * TanhNetwork::parametersPerUnit];
        const std::span values(hidden[unit].data(), z.size());
        tanhOfSums(own[0], x1, own[1], x2, own[2], values);
        addScaled(z, own[3], values);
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
    std::vector<LayerValues> hidden;
    for (Count first = 0; first < std::ssize(z); first += layerRows) {
        const Count count = std::min(layerRows, std::ssize(z) - first);
        feedForward(*this, x1.subspan(first, count), x2.subspan(first, count), hidden,
                    z.subspan(first, count));
    }
}

Backpropagation backpropagate(const TanhNetwork& network, const Rows& rows) {
    Backpropagation result{.gradient = std::vector<double>(network.parameters.size())};
    const double share = -1.0 / rows.count;
    std::vector<LayerValues> hidden;
    alignas(64) std::array<LayerValues, 3> scratch{};
    for (Count first = 0; first < rows.count; first += layerRows) {
        const Count count = std::min(layerRows, rows.count - first);
        const Values x1(rows.values + first, count);
        const Values x2(rows.values + rows.count + first, count);
        const Values labels(rows.labels + first, count);
        const std::span margins(scratch[0].data(), count);
        const std::span byOutput(scratch[1].data(), count);
        const std::span bySum(scratch[2].data(), count);
        feedForward(network, x1, x2, hidden, margins);
        multiplyAndSum(margins, labels, margins);
        result.loss += logLoss(margins, byOutput) / rows.count;
        result.gradient.back() += share * multiplyAndSum(byOutput, labels, byOutput);
        for (Count unit = 0; unit < network.units(); ++unit) {
            const Count own = unit * TanhNetwork::parametersPerUnit;
            const Values values(hidden[unit].data(), count);
            const double weighted = share * network.parameters[own + 3];
            result.gradient[own + 2] += weighted * backThroughTanh(byOutput, values, bySum);
            result.gradient[own] += weighted * dotProduct(bySum, x1);
            result.gradient[own + 1] += weighted * dotProduct(bySum, x2);
            result.gradient[own + 3] += share * dotProduct(byOutput, values);
        }
    }
    return result;
}

}  // namespace plab
