#pragma once

#include <cmath>
#include <functional>
#include <vector>

#include "core/plane_point.h"
#include "ui/plots/viewport.h"

class QPainter;

namespace plab {

/// A boundary of any shape, found from z at the corners of a grid of small squares.
class CurvedBoundary {
public:
    /// The points at which z is needed.
    static std::vector<PlanePoint> gridPoints(const Viewport& viewport);

    /// `z` has a value for each of the grid's points, or NaN where there is none.
    CurvedBoundary(const Viewport& viewport, Tie tie, std::vector<double> z);

    /// Tints the plane by the answer for z.
    void paintSides(QPainter& painter) const;
    /// The curve between the two answers, as short pieces in no order.
    QList<QLineF> pieces() const;

private:
    /// 0 where z has no value.
    int answer(double z) const { return std::isnan(z) ? 0 : answerFor(z, tie_); }
    QPointF pixel(QPoint corner) const { return origin_ + corner * cell_; }
    double at(QPoint corner) const { return z_[corner.y() * grid_.width() + corner.x()]; }

    QPointF origin_;
    int cell_;
    QSize grid_;
    Tie tie_;
    std::vector<double> z_;
};

}  // namespace plab
