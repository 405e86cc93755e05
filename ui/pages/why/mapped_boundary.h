#pragma once

#include "core/analysis/feature_map.h"
#include "ui/plots/viewport.h"

class QPainter;

namespace plab {

/// Paints on the original plane what a line in feature space answers: two tints, and the curve
/// between them. Places that the map cannot take stay blank.
void paintMappedBoundary(QPainter& painter, const Viewport& viewport, const MappedData& mapped,
                         const Line& line, Tie tie);

}  // namespace plab
