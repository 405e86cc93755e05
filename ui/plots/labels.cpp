#include "ui/plots/labels.h"

#include <QPainter>
#include <QPainterPath>

#include "ui/theme.h"

namespace plab {

bool Labels::isClear(const QRectF& area) const {
    return bounds_.contains(area) && std::ranges::none_of(taken_, [&](const QRectF& other) {
               return other.intersects(area);
           });
}

bool Labels::place(const QList<Span>& text, const std::function<QList<QRectF>(QSizeF)>& offers,
                   bool backed, double widthShare) {
    const double padding = em(0.25);
    const ProseLayout layout({{text}}, widthShare * (bounds_.width() - em(2)));
    for (const QRectF& area : offers(layout.size() + QSizeF(2 * padding, 0))) {
        if (!isClear(area)) continue;
        if (backed) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(withAlpha(colours().card, 0.9));
            painter_.drawRoundedRect(area, padding, padding);
        }
        layout.paint(painter_, (area.topLeft() + QPointF(padding, 0)).toPoint());
        keepClear(area);
        return true;
    }
    return false;
}

bool Labels::placeBeside(const QList<Span>& text, QPointF point, double gap, QPointF towards) {
    return place(text, [&](QSizeF size) {
        QList<QPointF> directions{{1, 0},      {-1, 0},      {0, -1},    {0, 1},
                                  {0.7, -0.7}, {-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}};
        std::ranges::stable_sort(directions, std::greater(),
                                 [&](QPointF way) { return QPointF::dotProduct(way, towards); });
        const auto shift = [gap](double way, double length) {
            return way * gap + (way > 0 ? 0 : way < 0 ? -length : -length / 2);
        };
        QList<QRectF> areas;
        for (const QPointF way : directions)
            areas.append(
                {point + QPointF(shift(way.x(), size.width()), shift(way.y(), size.height())),
                 size});
        return areas;
    });
}

void paintDimmedAround(QPainter& painter, QPointF point, const QRectF& bounds) {
    const double radius = em(1.5);
    QPainterPath veil;
    veil.addRect(bounds);
    veil.addEllipse(point, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(veil, withAlpha(colours().card, 0.5));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().accent, em(0.2)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(point, radius, radius);
}

void paintHoverCard(QPainter& painter, const Prose& prose, QPointF point, const QRectF& bounds) {
    const QPointF padding(em(0.55), em(0.35));
    const double gap = em(0.9);
    const ProseLayout layout(prose, bounds.width() - 2 * padding.x() - 2);
    QRectF box(point + QPointF(gap, gap), layout.size() + 2 * QSizeF(padding.x(), padding.y()));
    if (box.right() > bounds.right() - 1) box.moveRight(point.x() - gap);
    if (box.bottom() > bounds.bottom() - 1) box.moveBottom(point.y() - gap);
    box.moveTo(std::max(box.left(), bounds.left() + 1), std::max(box.top(), bounds.top() + 1));
    painter.setPen(QPen(colours().muted, 1));
    painter.setBrush(colours().card);
    painter.drawRoundedRect(box, em(0.35), em(0.35));
    layout.paint(painter, (box.topLeft() + padding).toPoint());
}

}  // namespace plab
