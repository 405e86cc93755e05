#pragma once

#include <functional>
#include <string_view>

#include "core/training/moment.h"

// A run's steps as the lines of a table, like those worked by hand in a handout.

namespace plab {

enum class StepLines { Corrections, Visits };

struct StepLine {
    /// Both count from 1.
    Count step = 0;
    Count epoch = 0;
    Visit visit;
    Neuron after;
};

/// How many lines the steps up to `lastStep` make.
Count countStepLines(const Run& run, StepLines which, Count lastStep);

/// Calls `use` for lines [first, last), counted from 0. The run must have them all.
void forStepLines(const Run& run, StepLines which, Count first, Count last,
                  const std::function<void(const StepLine&)>& use);

/// Throws a Fault if that many lines would hold more than `mostCells`.
void requireStepsFit(const Run& run, Count lines, Count mostCells);

/// The first lines, in pieces of bounded size: step, epoch, row, x1, x2, …, y, z, answer,
/// corrected, w1, w2, …, b. The x are those that the neuron sees, and the weights are those after
/// the step.
void writeSteps(const Run& run, StepLines which, Count lines, char separator,
                const std::function<void(std::string_view)>& write);

}  // namespace plab
