#pragma once

#include <compare>

namespace plab {

struct PlanePoint {
    double x = 0;
    double y = 0;

    bool operator==(const PlanePoint&) const = default;
    /// By x, then by y.
    std::partial_ordering operator<=>(const PlanePoint& other) const {
        return x != other.x ? x <=> other.x : y <=> other.y;
    }
};

}  // namespace plab
