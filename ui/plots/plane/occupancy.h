#pragma once

#include <array>

#include "ui/plots/plane/row_layer.h"

namespace plab {

/// Where on the screen the rows are, on a coarse grid: for finding empty and crowded places.
class Occupancy {
public:
    static constexpr int side = 56;

    Occupancy() = default;
    explicit Occupancy(const RowLayer& layer);

    /// Counts every cell that the area touches.
    Count rowsIn(const QRectF& area) const;
    /// The square of that side, in pixels, which holds the most rows.
    QRectF mostCrowded(double squareSide) const;

private:
    QPoint cellOf(QPointF pixel) const;

    QRectF pixels_{0, 0, 1, 1};
    /// The rows above and to the left of each grid point.
    std::array<std::array<int, side + 1>, side + 1> sums_{};
};

}  // namespace plab
