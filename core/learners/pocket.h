#pragma once

#include "core/training/run.h"

namespace plab {

/// Values (rows × features) that may be read while judging lines: a few seconds' work.
constexpr Count pocketBudget = 4'000'000'000;

/// The first line with the fewest wrong rows along a run, its start included.
struct Pocket {
    Neuron neuron;
    Count wrongRows = 0;
    /// The correction that made it; 0 for the start.
    Count correction = 0;
    /// If so, only the first `judgedCorrections` lines and the run's last one were judged.
    bool budgetReached = false;
    Count judgedCorrections = 0;
    /// The neuron in the run's own numbers, for a Judge.
    Neuron scaled;
};

/// Any number of features. Rows are answered with the run's tie rule and arithmetic.
Pocket pocket(const Run& run, const Progress& progress = {}, Count budget = pocketBudget);

}  // namespace plab
