#pragma once

#include <algorithm>
#include <cmath>

#include "core/data/dataset.h"

namespace plab {

/// How far the sliders of a neuron reach, either side of zero. Both are powers of ten.
struct NeuronReach {
    double weight = 10;
    double bias = 10;

    /// Far enough to put the line anywhere among the rows.
    static NeuronReach suiting(const Dataset& data) {
        if (data.names().subject != Subject::Table || data.size() == 0) return {};
        // One correction moves a weight by about a row's size, and w·x is then that size squared.
        const double size = data.magnitude();
        const double power = size > 0 ? std::clamp(std::ceil(std::log10(size)), -9.0, 9.0) : 1;
        return {std::pow(10, power), std::pow(10, std::max(2 * power, 0.0))};
    }

    Interval weights() const { return {-weight, weight}; }
};

}  // namespace plab
