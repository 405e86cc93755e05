#pragma once

// Rosenblatt's rule. Training, replay, the trace and the start map all come here.

#include <span>
#include <vector>

#include "core/data/dataset.h"
#include "core/neuron.h"

namespace plab {

constexpr bool needsCorrection(double z, double label, Tie tie) {
    return label * z < 0 || (z == 0 && (tie == Tie::Mistake || answerFor(z, tie) != label));
}

/// Products summed left to right and the bias last, as plain Python and scikit-learn do.
template <std::size_t Extent>
double activation(std::span<const double, Extent> weights, double bias, const Rows& rows,
                  Count row) {
    double sum = weights[0] * rows.at(row, 0);
    for (int feature = 1; feature < std::ssize(weights); ++feature)
        sum += weights[feature] * rows.at(row, feature);
    return sum + bias;
}

inline double activation(const Neuron& neuron, const Rows& rows, Count row) {
    return activation(std::span(neuron.weights), neuron.bias, rows, row);
}

/// The two steps are both η in float arithmetic. In exact arithmetic they are η scaled to the
/// integer weights and to the integer bias. A fixed bias has a step of zero.
struct Rule {
    Tie tie = Tie::Positive;
    double weightStep = 1;
    double biasStep = 1;
    /// If above zero, a row is also corrected while y·z is no more than this. It is scaled as z is.
    double margin = 0;

    bool corrects(double z, double label) const {
        return needsCorrection(z, label, tie) || (margin > 0 && label * z <= margin);
    }

    /// What correcting for a row adds to a weight, and to the bias.
    double weightChange(double label, double x) const { return weightStep * label * x; }
    double biasChange(double label) const { return biasStep * label; }

    /// Adds a row's correction to a sum of corrections, that many times.
    void addCorrection(Neuron& sum, const Rows& rows, Count row, double times = 1) const {
        const double label = rows.labels[row] * times;
        for (int feature = 0; feature < rows.features; ++feature)
            sum.weights[feature] += weightChange(label, rows.at(row, feature));
        sum.bias += biasChange(label);
    }

    /// Judges one row and, if need be, corrects the neuron. Returns whether it did.
    template <std::size_t Extent>
    bool visit(std::span<double, Extent> weights, double& bias, const Rows& rows, Count row) const {
        const double label = rows.labels[row];
        const double z = activation(std::span<const double, Extent>(weights), bias, rows, row);
        if (!corrects(z, label)) return false;
        for (int feature = 0; feature < std::ssize(weights); ++feature)
            weights[feature] += weightChange(label, rows.at(row, feature));
        bias += biasChange(label);
        return true;
    }

    bool visit(Neuron& neuron, const Rows& rows, Count row) const {
        return visit(std::span(neuron.weights), neuron.bias, rows, row);
    }
};

}  // namespace plab
