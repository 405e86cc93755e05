#pragma once

// Geometry is clipped here, in data units: painters draw nonsense for huge or tiny coordinates.

#include <QLineF>
#include <QPolygonF>
#include <QRectF>
#include <optional>

#include "core/training/rule.h"

namespace plab {

/// w₁x + w₂y + b = 0. The positive side is where that sum is above zero.
struct Line {
    double w1 = 0;
    double w2 = 0;
    double b = 0;

    static Line of(const Neuron& neuron) {
        Q_ASSERT(neuron.weights.size() == 2);
        return {neuron.weights[0], neuron.weights[1], neuron.bias};
    }
    /// With zero weights there is no line.
    bool exists() const { return w1 != 0 || w2 != 0; }
    double at(QPointF point) const { return w1 * point.x() + w2 * point.y() + b; }
    Line flipped() const { return {-w1, -w2, -b}; }
    /// The same line with weights of length 1.
    Line normalised() const;
    bool operator==(const Line&) const = default;
};

/// Part of the way from one line to the other, turning about the point where they cross.
Line swing(const Line& from, const Line& to, double share);

/// A rectangle of the plane, in data units.
struct Region {
    Interval x{0, 1};
    Interval y{0, 1};

    bool contains(QPointF point) const {
        return point.x() >= x.low && point.x() <= x.high && point.y() >= y.low &&
               point.y() <= y.high;
    }
    QPointF centre() const { return {x.middle(), y.middle()}; }
    /// Grown by `factor` about a point that stays in place.
    Region scaled(double factor, QPointF fixed) const;
    Region moved(QPointF by) const;
    QPolygonF corners() const;
    bool operator==(const Region&) const = default;
};

Region between(const Region& from, const Region& to, double share);

/// The part of a convex polygon on the line's positive side.
QPolygonF positivePart(const QPolygonF& polygon, const Line& line);

/// A region as it appears in a rectangle of pixels.
struct Viewport {
    QRectF pixels;
    Region region;

    QPointF toPixel(QPointF point) const {
        return {pixels.left() + (point.x() - region.x.low) / region.x.length() * pixels.width(),
                pixels.bottom() - (point.y() - region.y.low) / region.y.length() * pixels.height()};
    }
    QPointF toData(QPointF pixel) const {
        return {region.x.low + (pixel.x() - pixels.left()) / pixels.width() * region.x.length(),
                region.y.low + (pixels.bottom() - pixel.y()) / pixels.height() * region.y.length()};
    }
    QPolygonF toPixels(const QPolygonF& polygon) const;
    QRectF toPixels(const Region& part) const;
    Region toRegion(const QRectF& part) const;
    /// The same line in pixel coordinates, normalised: `at` then gives a distance in pixels.
    Line toPixels(const Line& line) const;
    /// The visible part of the line, in pixels, with its upper end second.
    std::optional<QLineF> visiblePart(const Line& line) const;
    /// The visible part of a convex polygon given in data units, in pixels.
    QPolygonF visiblePart(const QPolygonF& polygon) const;
    /// The visible part of the line's positive side, in pixels.
    QPolygonF positiveSide(const Line& line) const;
    bool operator==(const Viewport&) const = default;
};

inline QPointF pointOf(const Dataset& data, Count row) {
    return {data.at(row, 0), data.at(row, 1)};
}

}  // namespace plab
