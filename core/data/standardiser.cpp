#include "core/data/standardiser.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

namespace plab {
namespace {

Standardiser standardiserOf(const Dataset& data, int feature) {
    const Interval range = data.range(feature);
    constexpr double smallest = 4 * std::numeric_limits<double>::min();
    const double reach = range.high / 2 - range.low / 2;
    if (reach < smallest) return {range.low, 1};
    // Within ±1, sums and squares can neither overflow nor vanish.
    const double middle = range.middle();
    const double shrink = 1 / reach;
    double mean = 0;
    for (Count row = 0; row < data.size(); ++row) mean += (data.at(row, feature) - middle) * shrink;
    mean /= data.size();
    double squares = 0;
    for (Count row = 0; row < data.size(); ++row) {
        const double offset = (data.at(row, feature) - middle) * shrink - mean;
        squares += offset * offset;
    }
    return {middle + mean * reach, std::max(smallest, std::sqrt(squares / data.size()) * reach)};
}

}  // namespace

std::vector<Standardiser> standardisers(const Dataset& data, const Progress& progress) {
    std::vector<Standardiser> features(data.features());
    for (int feature = 0; feature < data.features(); ++feature) {
        progress.throwIfCancelled();
        features[feature] = standardiserOf(data, feature);
    }
    return features;
}

Neuron inOriginalUnits(Neuron neuron, std::span<const Standardiser> features) {
    for (auto [weight, feature] : std::views::zip(neuron.weights, features)) {
        weight /= feature.deviation;
        neuron.bias -= weight * feature.mean;
    }
    return neuron;
}

Neuron inStandardUnits(Neuron neuron, std::span<const Standardiser> features) {
    for (auto [weight, feature] : std::views::zip(neuron.weights, features)) {
        neuron.bias += weight * feature.mean;
        weight *= feature.deviation;
    }
    return neuron;
}

}  // namespace plab
