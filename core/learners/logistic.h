#pragma once

#include "core/progress.h"
#include "core/training/problem.h"

namespace plab {

/// Newton steps. Real data takes about ten.
constexpr int logisticIterationBudget = 200;

struct Logistic {
    /// On the original features. The probability of class +1 is `sigmoid` of its z.
    Neuron neuron;
    int iterations = 0;
    /// It reached the optimum, and not its budget.
    bool converged = false;
};

/// Minimises ½‖w‖² + c·Σ log-loss with the bias unpenalised, as scikit-learn does, for any number
/// of features. Throws a Fault unless c is positive and finite and both classes have rows.
Logistic fitLogistic(const Dataset& data, double c = 1, const Progress& progress = {});

double sigmoid(double z);

/// The line on which the probability equals the threshold, which is strictly between 0 and 1.
Neuron atThreshold(Neuron neuron, double threshold);

struct Suspect {
    Count row = 0;
    double probability = 0;
};

/// The rows with the greatest z, greatest first. Of equal rows, the earlier comes first.
std::vector<Suspect> mostSuspicious(const Dataset& data, const Neuron& neuron, Count count);

}  // namespace plab
