#include "core/learners/tanh_network.h"

#include <algorithm>
#include <array>

#include "core/learners/log_loss.h"
#include "core/random.h"

namespace plab {
namespace {

/// A column for each unit: w₁, w₂, the bias, and the output's weight.
auto unitsOf(auto& parameters) {
    constexpr int rows = TanhNetwork::parametersPerUnit;
    return Eigen::Matrix<double, rows, Eigen::Dynamic>::Map(parameters.data(), rows,
                                                            std::ssize(parameters) / rows);
}

/// h = tanh(x·w + b), with a row for each point and a column for each unit.
[[gnu::flatten]] Eigen::MatrixXd hiddenLayer(const TanhNetwork& network, const auto& x) {
    Eigen::MatrixXd h(x.rows(), network.units());
    for (int unit = 0; unit < network.units(); ++unit) {
        const auto own = unitsOf(network.parameters).col(unit);
        const auto sum = own[0] * x.col(0).array() + own[1] * x.col(1).array() + own[2];
        // Eigen works out exp on whole vectors, but tanh one number at a time.
        h.col(unit) = 1 - 2 / ((2 * sum.min(20).max(-20)).exp() + 1);
    }
    return h;
}

/// z = h·v + c.
Eigen::ArrayXd outputLayer(const TanhNetwork& network, const Eigen::MatrixXd& h) {
    return (h * unitsOf(network.parameters).row(3).transpose()).array() + network.parameters.back();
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

std::vector<double> TanhNetwork::evaluate(std::span<const double> x) const {
    const auto points = Eigen::MatrixX2d::Map(x.data(), std::ssize(x) / 2, 2);
    const Eigen::ArrayXd z = outputLayer(*this, hiddenLayer(*this, points));
    return {z.begin(), z.end()};
}

Backpropagation backpropagate(const TanhNetwork& network, const Rows& rows) {
    const auto x = Eigen::MatrixX2d::Map(rows.values, rows.count, 2);
    const auto y = Eigen::ArrayXd::Map(rows.labels, rows.count);
    const Eigen::MatrixXd h = hiddenLayer(network, x);
    const LogLoss loss = logLoss(y * outputLayer(network, h));

    Backpropagation result{loss.sum / rows.count, std::vector<double>(network.parameters.size())};
    // The loss's derivatives by each row's z, and then by each unit's sum.
    const Eigen::ArrayXd byZ = -y * loss.doubts / rows.count;
    result.gradient.back() = byZ.sum();
    for (int unit = 0; unit < network.units(); ++unit) {
        const double v = unitsOf(network.parameters)(3, unit);
        const Eigen::VectorXd bySum = byZ * v * (1 - h.col(unit).array().square());
        unitsOf(result.gradient).col(unit) << bySum.dot(x.col(0)), bySum.dot(x.col(1)), bySum.sum(),
            byZ.matrix().dot(h.col(unit));
    }
    return result;
}

}  // namespace plab
