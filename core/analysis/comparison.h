#pragma once

// What is needed to set learners side by side. Any number of features.

#include "core/training/problem.h"

namespace plab {

struct Confusion {
    /// Rows of class +1 that are answered +1, and those answered −1.
    Count caught = 0;
    Count missed = 0;
    /// Rows of class −1 that are answered +1.
    Count falseAlarms = 0;

    Count wrong() const { return missed + falseAlarms; }
    bool operator==(const Confusion&) const = default;
};

Confusion confusion(const Dataset& data, const Judge& judge);

/// The rows on which two neurons give the same answer.
Count agreement(const Dataset& data, const Judge& first, const Judge& second);

/// Always answers the larger class, or −1 if they are equal.
struct Baseline {
    /// No weights, and a bias of ±1.
    Neuron neuron;
    Count wrongRows = 0;
};

Baseline baseline(const Dataset& data);

/// The same data, rate and epoch limit as scikit-learn's `Perceptron(shuffle=False, tol=None)`
/// trains them: from zero, with tie `mistake`, in float arithmetic.
Experiment withScikitConventions(const Experiment& experiment);

}  // namespace plab
