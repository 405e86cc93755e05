#pragma once

#include <QColor>
#include <QLineF>

class QPainter;

namespace plab {

/// From the line's first point to its second. `thickness` is the shaft's, in pixels.
void paintArrow(QPainter& painter, const QLineF& arrow, const QColor& colour, double thickness);

}  // namespace plab
