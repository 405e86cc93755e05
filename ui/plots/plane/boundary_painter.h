#pragma once

#include "ui/plots/plane/curved_boundary.h"
#include "ui/plots/plane/plane_content.h"

namespace plab {

/// Fills the shape in bands. Qt hands any taller translucent shape to other threads, and waking
/// them costs more than it saves.
void fillInBands(QPainter& painter, const QPolygonF& convex);

/// Paints a plane's lines and the sides between them: straight, or curved by a feature map.
class BoundaryPainter {
public:
    BoundaryPainter(QPainter& painter, const Viewport& viewport, const PlaneContent& content);

    void paintSides();
    void paintFan();
    void paintLines();
    /// Where the answer is that label, in pixels. Empty if the lines are curved.
    QPolygonF side(int label) const;

private:
    CurvedBoundary curveOf(const Line& line) const;
    QList<QLineF> piecesOf(const Line& line) const;

    QPainter& painter_;
    const Viewport& viewport_;
    const PlaneContent& content_;
    /// If the lines are curved: the points of the curves' grid, after the map.
    std::vector<PlanePoint> mappedGrid_;
};

}  // namespace plab
