#pragma once

#include <optional>
#include <span>

#include "ui/plots/viewport.h"

namespace plab {

/// How a plane opens.
struct Framing {
    Region home;
    /// One unit is as long on both axes, so that angles and distances are true.
    bool equalScales = false;
    /// Set if a view that showed the run's lines would shrink the rows to a blot. The lines are
    /// then shown in an overview of this region.
    std::optional<Region> overview;

    bool operator==(const Framing&) const = default;
};

/// Shows the rows, and nearly all of the given lines.
Framing framingFor(const Dataset& data, std::span<const Neuron> lines = {},
                   const Dataset* testRows = nullptr);

/// All rows, with some air around them.
Region regionOfRows(const Dataset& data);

/// The region widened to take in the origin, with room to see a line that passes through it.
Region withOrigin(const Region& region);

/// Whether the line passes through the region, and does more than touch its edge.
bool showsLine(const Region& region, const Line& line);

/// The region, widened as far as equal scales need. An origin near its lower left corner stays
/// there.
Region withEqualScales(const Region& region, QSizeF pixels);

/// Whether axes can still tell the region's two ends apart.
bool isDrawable(const Region& region);

}  // namespace plab
