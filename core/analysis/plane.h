#pragma once

// Geometry whose every decision is exact, for any finite doubles.

#include <compare>
#include <vector>

#include "core/data/dataset.h"
#include "core/plane_point.h"
#include "core/progress.h"

namespace plab {

/// A point that remembers its row.
struct Site {
    PlanePoint at;
    Count row = 0;
};

/// Throws a Fault unless the data has exactly two features.
void requirePlane(const Dataset& data);

/// One feature gets a second that is always 0, which changes no answer. Other data is returned as
/// it is.
DataPtr onPlane(const DataPtr& data);

/// The rows to do geometry on: the integers where the data has them, since 0.1, 0.2 and 0.3 are
/// evenly spaced as decimals and not as doubles. Throws as `requirePlane` does.
Rows exactRows(const Dataset& data);

inline PlanePoint pointOf(const Rows& rows, Count row) {
    return {rows.at(row, 0), rows.at(row, 1)};
}

/// +1 if a → b → c turns left, −1 if it turns right, and 0 on a straight line.
int turn(PlanePoint a, PlanePoint b, PlanePoint c);

/// The corners of the convex hull, anticlockwise from the least point. Two for a segment.
std::vector<Site> convexHull(std::vector<Site> sites, const Progress& progress = {});

}  // namespace plab
