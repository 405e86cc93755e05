#include "ui/plots/viewport.h"

#include <cmath>

namespace plab {
namespace {

/// Where the edge from `a` to `b` meets the line, if its ends are on different sides.
std::optional<QPointF> crossing(QPointF a, QPointF b, const Line& line) {
    const double za = line.at(a);
    const double zb = line.at(b);
    if ((za > 0) == (zb > 0)) return std::nullopt;
    return a + (b - a) * (za / (za - zb));
}

}  // namespace

Line Line::normalised() const {
    const double length = std::hypot(w1, w2);
    return exists() ? Line{w1 / length, w2 / length, b / length} : *this;
}

Line swing(const Line& from, const Line& to, double share) {
    if (share <= 0) return from;
    if (share >= 1 || !from.exists()) return to;
    if (!to.exists()) return from;
    const Line a = from.normalised();
    const Line b = to.normalised();
    // Weighted as in a spherical interpolation, so that even a wide swing keeps an even pace.
    const double angle = std::acos(std::clamp(a.w1 * b.w1 + a.w2 * b.w2, -1.0, 1.0));
    const bool parallel = std::sin(angle) < 1e-6;
    const double p = parallel ? 1 - share : std::sin((1 - share) * angle);
    const double q = parallel ? share : std::sin(share * angle);
    return {p * a.w1 + q * b.w1, p * a.w2 + q * b.w2, p * a.b + q * b.b};
}

Region Region::scaled(double factor, QPointF fixed) const {
    const auto scale = [factor](Interval range, double about) {
        return Interval{about + (range.low - about) * factor,
                        about + (range.high - about) * factor};
    };
    return {scale(x, fixed.x()), scale(y, fixed.y())};
}

Region Region::moved(QPointF by) const {
    return {{x.low + by.x(), x.high + by.x()}, {y.low + by.y(), y.high + by.y()}};
}

QPolygonF Region::corners() const {
    return QList<QPointF>{{x.low, y.low}, {x.high, y.low}, {x.high, y.high}, {x.low, y.high}};
}

Region between(const Region& from, const Region& to, double share) {
    const auto mix = [share](Interval a, Interval b) {
        return Interval{std::lerp(a.low, b.low, share), std::lerp(a.high, b.high, share)};
    };
    return {mix(from.x, to.x), mix(from.y, to.y)};
}

QPolygonF positivePart(const QPolygonF& polygon, const Line& line) {
    const Line unit = line.normalised();
    QPolygonF part;
    for (int corner = 0; corner < polygon.size(); ++corner) {
        const QPointF here = polygon[corner];
        if (unit.at(here) > 0) part << here;
        if (const auto cut = crossing(here, polygon[(corner + 1) % polygon.size()], unit))
            part << *cut;
    }
    return part;
}

QPolygonF Viewport::toPixels(const QPolygonF& polygon) const {
    QPolygonF mapped;
    for (const QPointF point : polygon) mapped << toPixel(point);
    return mapped;
}

QRectF Viewport::toPixels(const Region& part) const {
    return {toPixel({part.x.low, part.y.high}), toPixel({part.x.high, part.y.low})};
}

Region Viewport::toRegion(const QRectF& part) const {
    const QPointF low = toData(part.bottomLeft());
    const QPointF high = toData(part.topRight());
    return {{low.x(), high.x()}, {low.y(), high.y()}};
}

Line Viewport::toPixels(const Line& line) const {
    const Line unit = line.normalised();
    return Line{unit.w1 * region.x.length() / pixels.width(),
                -unit.w2 * region.y.length() / pixels.height(), unit.at(toData({0, 0}))}
        .normalised();
}

std::optional<QLineF> Viewport::visiblePart(const Line& line) const {
    const QPolygonF corners = region.corners();
    // A line along an edge has the whole view on one side, and shows only from the other.
    for (const Line& unit : {line.normalised(), line.normalised().flipped()}) {
        QPolygonF ends;
        for (int corner = 0; corner < 4; ++corner)
            if (const auto cut = crossing(corners[corner], corners[(corner + 1) % 4], unit))
                ends << toPixel(*cut);
        if (ends.size() < 2 || !(QLineF(ends[0], ends[1]).length() > 0)) continue;
        return ends[0].y() > ends[1].y() ? QLineF(ends[0], ends[1]) : QLineF(ends[1], ends[0]);
    }
    return std::nullopt;
}

QPolygonF Viewport::visiblePart(const QPolygonF& polygon) const {
    // A little beyond the view, so that the cut edges are not drawn as the polygon's own.
    const auto [x, y] = region.scaled(1.1, region.centre());
    QPolygonF part = polygon;
    for (const Line& edge :
         {Line{1, 0, -x.low}, Line{-1, 0, x.high}, Line{0, 1, -y.low}, Line{0, -1, y.high}})
        part = positivePart(part, edge);
    return toPixels(part);
}

QPolygonF Viewport::positiveSide(const Line& line) const {
    return toPixels(positivePart(region.corners(), line));
}

}  // namespace plab
