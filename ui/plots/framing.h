#pragma once

#include "ui/plots/viewport.h"

namespace plab {

/// How a plane opens.
struct Framing {
    Region home;
    /// One unit is as long on both axes, so that angles and distances are true.
    bool equalScales = false;

    bool operator==(const Framing&) const = default;
};

Framing framingFor(const Dataset& data);

/// All rows, with some air around them.
Region regionOfRows(const Dataset& data);

/// The region, widened as far as equal scales need. An axis that starts at 0 still does.
Region withEqualScales(const Region& region, QSizeF pixels);

/// Whether axes can still tell the region's two ends apart.
bool isDrawable(const Region& region);

}  // namespace plab
