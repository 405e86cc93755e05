#pragma once

#include <QCoreApplication>

#include "ui/plots/labels.h"
#include "ui/plots/plane/boundary_painter.h"
#include "ui/plots/plane/occupancy.h"
#include "ui/plots/plane/plane_content.h"

namespace plab {

/// A line's weight arrow, from its foot to its tip, in pixels. It keeps off `avoid`.
std::optional<QLineF> weightArrow(const Viewport& viewport, const Line& line,
                                  const QList<QRectF>& avoid);

/// Paints what moves on a plane. The plane and the magnifier each use one with their own
/// viewport.
class PlanePainter {
    Q_DECLARE_TR_FUNCTIONS(PlanePainter)

public:
    PlanePainter(QPainter& painter, const Viewport& viewport, const PlaneContent& content,
                 double markerSize);

    Labels& labels() { return labels_; }
    /// Tints, the underlay, lines and rings.
    void paintShapes(const RowLayer& rows);
    /// What the picture alone does not tell: that a line cannot be seen, or that every row gets the
    /// same answer. Otherwise the content's own note.
    static QString noteFor(const Viewport& viewport, const PlaneContent& content);
    void paintCaptions();
    void paintInputArrow();
    void paintWeightArrow(const DrawnLine& line, const QLineF& arrow);
    void paintLineLabel(const DrawnLine& line);
    void paintNote(const QString& note, const Occupancy& occupancy);
    void paintSideNames(const Occupancy& occupancy);

    void paintRowsOutsideNote(Count rows, const Occupancy& occupancy);

private:
    /// Along the edges and the middle, from the top down.
    QList<QRectF> quietPlaces(QSizeF size) const;
    /// Those off the lines and over the fewest rows first, and then from the bottom right, away
    /// from the sides' names.
    QList<QRectF> placesByRows(QSizeF size, const Occupancy& occupancy) const;

    void paintSideName(int label, const Occupancy& occupancy);
    bool coversLine(const QRectF& place) const;
    double markRadius() const;

    QPainter& painter_;
    const Viewport& viewport_;
    const PlaneContent& content_;
    double markerSize_;
    Labels labels_;
    BoundaryPainter boundaries_;
};

}  // namespace plab
