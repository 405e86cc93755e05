#pragma once

#include "core/analysis/plane.h"
#include "core/training/rule.h"

namespace plab {

/// The shortest way between two convex hulls.
struct HullGap {
    bool apart = false;
    /// The corners that span the two nearest points, or a common point. At most three of each.
    std::vector<Site> positive;
    std::vector<Site> negative;
    /// If apart: half the distance, and the line halfway, which is +1 and −1 at the nearest points.
    /// Where doubles cannot hold such weights, they have length 1 instead.
    double margin = 0;
    Neuron line;

    /// Those of the corners, ascending and once each.
    std::vector<Count> rows() const;
};

/// Works in exact fractions. The hulls come from `convexHull` and are not empty. The margin and the
/// line are for coordinates divided by `scale`.
HullGap hullGap(const std::vector<Site>& positive, const std::vector<Site>& negative,
                double scale = 1);

/// Whether a line has any two sets of points strictly on opposite sides. True if either is empty.
bool areApart(const std::vector<Site>& positive, const std::vector<Site>& negative,
              const Progress& progress = {});

}  // namespace plab
