#pragma once

#include <QCoreApplication>

#include "ui/plots/labels.h"
#include "ui/plots/occupancy.h"
#include "ui/plots/plane_scene.h"

namespace plab {

/// A line's weight arrow, from its foot to its tip, in pixels. It keeps off `avoid`.
std::optional<QLineF> weightArrow(const Viewport& viewport, const Line& line, const QRectF& avoid);

/// Paints what moves in a scene. The plane and the magnifier each use one with their own viewport.
class ScenePainter {
    Q_DECLARE_TR_FUNCTIONS(ScenePainter)

public:
    ScenePainter(QPainter& painter, const Viewport& viewport, const PlaneScene& scene,
                 double markerSize);

    Labels& labels() { return labels_; }
    /// Tints, the underlay, lines and rings.
    void paintShapes(const RowLayer& rows);
    /// Why a line of the scene cannot be seen. Empty if all can.
    static QString missingLineNote(const Viewport& viewport, const PlaneScene& scene);
    void paintCaptions();
    void paintArrow(const DrawnLine& line, const QLineF& arrow);
    void paintLineLabel(const DrawnLine& line);
    /// Names the two sides, and says why there is no line to see, if there is none.
    void paintSideNames(const Occupancy& occupancy);

    void paintRowsOutsideNote(Count rows, const Occupancy& occupancy);

private:
    /// Along the edges and the middle, from the top down.
    QList<QRectF> quietPlaces(QSizeF size) const;
    /// Those over the fewest rows first, and then from the bottom right, away from the sides'
    /// names.
    QList<QRectF> placesByRows(QSizeF size, const Occupancy& occupancy) const;

    void paintSides();
    void paintLine(const DrawnLine& line);
    void paintSideName(int label, const Occupancy& occupancy);
    QPolygonF side(int label) const;
    double spotlightRadius() const;

    QPainter& painter_;
    const Viewport& viewport_;
    const PlaneScene& scene_;
    double markerSize_;
    Labels labels_;
};

}  // namespace plab
