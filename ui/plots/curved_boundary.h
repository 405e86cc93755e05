#pragma once

#include <functional>

#include "core/analysis/plane.h"
#include "ui/plots/viewport.h"

class QPainter;

namespace plab {

/// z at each of the points, or NaN where it has no value.
using PlaneFunction = std::function<std::vector<double>(std::span<const PlanePoint>)>;

/// Tints the plane by the answer for z, and draws the curve between the two answers.
void paintCurvedBoundary(QPainter& painter, const Viewport& viewport, Tie tie,
                         const PlaneFunction& z);

}  // namespace plab
