#pragma once

#include "core/analysis/plane.h"
#include "core/training/run.h"

namespace plab {

struct WeightPath {
    /// (w₁, w₂), from the start to the weights at the step.
    std::vector<PlanePoint> points;
    /// The run is too long to give each correction a point, so the points are spread along it.
    bool thinned = false;
};

/// At most `mostPoints` (≥ 2) points, within milliseconds however long the run. Two features only.
WeightPath weightPath(const Run& run, Count step, Count mostPoints = 2'000);

}  // namespace plab
