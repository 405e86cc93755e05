#pragma once

// The learners that `train` offers beside Rosenblatt's rule.

#include <chrono>

#include "app/source.h"
#include "core/learners/pocket.h"

namespace plab {

enum class Learner { Rosenblatt, Pocket, Logistic, Network };

void addLearnerOptions(Call& call);
/// Checks those options, and says on standard error which others the learner will not use.
Learner chosenLearner(const Call& call);

class Stopwatch {
public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    }

private:
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

/// One line each for the weights, the bias and the wrong rows.
QStringList describeNeuron(const Neuron& neuron, Count wrongRows);
QStringList describePocket(const Pocket& kept);

/// Each trains, and returns the whole report: JSON if the call asks for it.
QString logisticReport(const Call& call, const Source& source);
QString networkReport(const Call& call, const Source& source);

}  // namespace plab
