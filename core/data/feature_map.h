#pragma once

#include <array>

namespace plab {

/// How a row's features become the inputs that the neuron sees.
enum class FeatureMap {
    None,
    Standardised,   ///< Each feature less its mean, over its standard deviation.
    LogRatio,       ///< r = ln(x₁ / x₂) and r². Needs a positive ratio.
    SumAndProduct,  ///< x₁ + x₂ and x₁x₂.
    Squares,        ///< x₁² and x₂².
};

/// As the command line and saved files name them, in the order of `FeatureMap`.
inline constexpr std::array featureMapNames{"none", "standardised", "log-ratio", "sum-and-product",
                                            "squares"};

/// Whether the map needs two features, and bends a straight line into a curve.
constexpr bool isCurved(FeatureMap map) {
    return map != FeatureMap::None && map != FeatureMap::Standardised;
}

}  // namespace plab
