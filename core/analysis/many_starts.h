#pragma once

#include <span>

#include "core/analysis/plane.h"
#include "core/training/experiment.h"

namespace plab {

/// What `train` gives from one start.
struct StartCell {
    /// (w₁, w₂).
    PlanePoint start;
    /// The clean epoch included; the epoch limit if it did not converge.
    Count epochs = 0;
    Count wrongRows = 0;
    bool converged = false;
};

/// Trains from up to `NeuronBatch::capacity` starts side by side, at the experiment's other
/// settings. Each epoch of each start is taken from `epochBudget`; if that runs out, only the
/// starts before the first unfinished one are returned. Throws the Faults that `train` throws.
std::vector<StartCell> trainFromEach(const Experiment& experiment,
                                     std::span<const PlanePoint> starts, Count& epochBudget,
                                     const Progress& progress = {});

}  // namespace plab
