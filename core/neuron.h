#pragma once

#include <array>
#include <vector>

namespace plab {

/// z = w·x + b. With two features, z = 0 is the decision line.
struct Neuron {
    std::vector<double> weights;
    double bias = 0;
    /// Only in a problem's scaled units, for a mean: the neuron holds sums, which stay whole and so
    /// give exact signs, and this is their count.
    double divisor = 1;

    /// The weights in order, and then the bias.
    double& parameter(std::size_t index) { return index < weights.size() ? weights[index] : bias; }

    bool operator==(const Neuron&) const = default;
};

/// What happens to a row with z = 0.
enum class Tie {
    Positive,  ///< It is answered +1.
    Negative,  ///< It is answered −1.
    Mistake,   ///< It is answered −1, and corrected whatever its label.
};

/// As the command line and saved files name them, in the order of `Tie`.
inline constexpr std::array tieNames{"positive", "negative", "mistake"};

constexpr int answerFor(double z, Tie tie) {
    return z > 0 || (z == 0 && tie == Tie::Positive) ? 1 : -1;
}

}  // namespace plab
