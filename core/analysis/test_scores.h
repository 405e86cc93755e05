#pragma once

#include "core/analysis/comparison.h"
#include "core/training/run.h"

// How a run does on rows that it never saw.

namespace plab {

struct TestScores {
    /// Of the learner's answer at the end of the run.
    Confusion training;
    Confusion test;
    /// The rows that its answer gets wrong at the end of each epoch.
    std::vector<std::int32_t> trainingWrongPerEpoch;
    std::vector<std::int32_t> testWrongPerEpoch;
};

/// For a run that has test rows. It replays the run, and so takes about as long as training did.
TestScores scoreOnTestRows(const Run& run, const Progress& progress = {});

/// A neuron of the problem on one new row, given in the original units: the judge has that row
/// alone. Nothing if the feature map cannot take it.
std::optional<Judge> judgeNewRow(const Problem& problem, const Neuron& scaled,
                                 const std::vector<double>& values);

}  // namespace plab
