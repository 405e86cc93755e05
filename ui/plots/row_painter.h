#pragma once

#include <algorithm>

#include "ui/plots/viewport.h"

class QPainter;

namespace plab {

/// The diameter of a row's marker in pixels: the fewer the rows, the larger.
double markerSize(const Dataset& data);

/// A triangle for +1 and a disc for −1, so that nothing depends on colour alone.
void paintMarker(QPainter& painter, QPointF centre, int label, double size);

void paintRows(QPainter& painter, const Viewport& viewport, const Dataset& data,
               std::span<const Count> rows, double size);

/// A number from 0 to 1 for each row. They are multiples of the golden ratio, which spread evenly.
inline double evenScatter(Count row) {
    return static_cast<std::uint32_t>(row * 0x9e3779b9U + 0x80000000U) * 0x1p-32;
}

/// A marker at a place in pixels.
struct PlacedMarker {
    QPointF pixel;
    int label = 1;
};
void paintMarkers(QPainter& painter, std::span<const PlacedMarker> markers, double size);
/// Test rows have the same shapes, but hollow.
void paintTestMarkers(QPainter& painter, std::span<const PlacedMarker> markers, double size);
/// What a ring is to a wrong training row, for test rows.
void paintWrongCrosses(QPainter& painter, std::span<const PlacedMarker> markers, double size);
void paintDots(QPainter& painter, const QPolygonF& centres, const QColor& colour, double size);
/// A diamond in the colour of the answer that the probe gets.
void paintProbeMarker(QPainter& painter, QPointF centre, int answer);
void paintWrongRings(QPainter& painter, const Viewport& viewport, const Dataset& data,
                     std::span<const Count> rows, double size);
/// One outline round rows whose rings would merge. It hides the rows, so paint those again.
void paintWrongCrowd(QPainter& painter, const Viewport& viewport, const Dataset& data,
                     std::span<const Count> rows, double size);
/// What a ring is to one wrong row, for areas that hold many.
void paintWrongHatching(QPainter& painter, const QList<QRect>& areas);

/// A square round each marker, so that it is not taken for a ring.
void paintSelectionFrames(QPainter& painter, const QList<QPointF>& pixels, double size);

/// Points from the edge of the view towards each of these rows outside it.
void paintRowsOutside(QPainter& painter, const Viewport& viewport, const Dataset& data,
                      std::span<const Count> rows);

/// `Region::contains` with one branch in place of four, for rows that fall either way at random.
inline bool isWithin(const Region& region, double x, double y) {
    return std::min({x - region.x.low, region.x.high - x, y - region.y.low, region.y.high - y}) >=
           0;
}

/// The row nearest to a pixel, within `reach` pixels.
std::optional<Count> rowNear(const Viewport& viewport, const Dataset& data, QPointF pixel,
                             double reach);

}  // namespace plab
