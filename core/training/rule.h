#pragma once

// Rosenblatt's rule. Training, replay and the trace all come here. Only the start map, which trains
// hundreds of neurons at once, has its own copy.

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/data/dataset.h"
#include "core/neuron.h"

namespace plab {

constexpr bool needsCorrection(double z, double label, Tie tie) {
    return label * z < 0 || (z == 0 && (tie == Tie::Mistake || answerFor(z, tie) != label));
}

/// Products summed left to right and the bias last, as plain Python and scikit-learn do.
double activation(const auto& weights, double bias, const auto& x) {
    double sum = weights[0] * x[0];
    for (int feature = 1; feature < std::ssize(weights); ++feature)
        sum += weights[feature] * x[feature];
    return sum + bias;
}

/// A row of whole numbers that meets whole weights, in sums that stay below 2⁵³. Nothing is rounded
/// then, so any order of summing gives the same z, and a vector unit can work it out.
struct WholeRow {
    const double* values;

    double operator[](std::size_t feature) const { return values[feature]; }
};

double activation(const auto& weights, double bias, WholeRow x) {
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t feature = 0; feature < weights.size(); ++feature)
        sum += weights[feature] * x[feature];
    return sum + bias;
}

inline double activation(const Neuron& neuron, const Rows& rows, Count row) {
    return activation(neuron.weights, neuron.bias, rows[row]);
}

/// The two steps are both η in float arithmetic. In exact arithmetic they are η scaled to the
/// integer weights and to the integer bias. A fixed bias has a step of zero.
struct Rule {
    Tie tie = Tie::Positive;
    double weightStep = 1;
    double biasStep = 1;
    /// If above zero, a row is also corrected while y·z is no more than this. It is scaled as z is.
    double margin = 0;
    /// The steps, the rows and the neuron are all whole numbers.
    bool isExact = false;

    bool corrects(double z, double label) const {
        return needsCorrection(z, label, tie) || (margin > 0 && label * z <= margin);
    }

    /// Adds η·times·x to the weights and η·times to the bias. A correction has `times` = y.
    void add(auto& weights, double& bias, const auto& x, double times) const {
        const double step = weightStep * times;
        const std::span w(weights);
#pragma omp simd
        for (std::size_t feature = 0; feature < w.size(); ++feature)
            w[feature] += step * x[feature];
        bias += biasStep * times;
    }

    /// Judges one row and, if need be, corrects the neuron. Returns whether it did.
    bool visit(auto& weights, double& bias, const auto& x, double label) const {
        if (!corrects(activation(weights, bias, x), label)) return false;
        add(weights, bias, x, label);
        return true;
    }
};

/// Returns `use(weights, bias)`. Two weights are copied out and back, so that they can stay in
/// registers meanwhile.
auto withLocalNeuron(Neuron& neuron, auto use) {
    if (neuron.weights.size() != 2) return use(neuron.weights, neuron.bias);
    std::array weights{neuron.weights[0], neuron.weights[1]};
    double bias = neuron.bias;
    const auto result = use(weights, bias);
    std::ranges::copy(weights, neuron.weights.begin());
    neuron.bias = bias;
    return result;
}

}  // namespace plab
