#pragma once

// The learners that `train` offers beside those that work step by step.

#include <chrono>

#include "app/source.h"

namespace plab {

/// Every name that `train --learner` takes.
QStringList trainableLearners();
void addLearnerOptions(Call& call);
/// Checks those options, and says on standard error which others the learner will not use.
void checkLearnerOptions(const Call& call);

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

/// Each trains, and returns the whole report: JSON if the call asks for it.
QString logisticReport(const Call& call, const Source& source);
QString networkReport(const Call& call, const Source& source);

}  // namespace plab
