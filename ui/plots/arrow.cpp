#include "ui/plots/arrow.h"

#include <QPainter>
#include <algorithm>
#include <array>

namespace plab {

void paintArrow(QPainter& painter, const QLineF& arrow, const QColor& colour, double thickness) {
    if (!(arrow.length() > 1)) return;
    const double headLength = std::min(5 * thickness, 0.6 * arrow.length());
    const QPointF along = (arrow.p2() - arrow.p1()) / arrow.length() * headLength;
    const QPointF across = QPointF(-along.y(), along.x()) * 0.42;
    const std::array head{arrow.p2(), arrow.p2() - along + across, arrow.p2() - along - across};
    painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(arrow.p1(), arrow.p2() - 0.9 * along);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(head.data(), head.size());
}

}  // namespace plab
