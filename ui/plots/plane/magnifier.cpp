#include "ui/plots/plane/magnifier.h"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "ui/plots/plane/plane_painter.h"
#include "ui/plots/row_painter.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// The side of the crowded square, as a share of the plane's height.
constexpr double crowdShare = 1.0 / 7;
constexpr double leastZoom = 3.2;
constexpr double greatestZoom = 8;

/// Close enough to tell rows apart, and wide enough to show how far the row is from the lines.
Region regionAround(const Viewport& plane, const PlaneContent& content, double frameSide) {
    const QPointF point = pointOf(*content.data, content.markedRows.front().row);
    double side = frameSide / greatestZoom;
    if (!content.curvedBy && !content.lines.empty() && content.lines.front().line.exists()) {
        const double distance = plane.toPixels(content.lines.front().line).at(plane.toPixel(point));
        side = std::clamp(2.8 * std::abs(distance), side, frameSide / leastZoom);
    }
    const Region square = plane.toRegion({0, 0, side, side});
    return square.moved(point - square.centre());
}

}  // namespace

bool Magnifier::isUseful(const Viewport& plane, const Occupancy& occupancy,
                         const PlaneContent& content) {
    constexpr Count leastCrowd = 12;
    return std::ranges::any_of(content.markedRows, [&](const MarkedRow& marked) {
        const QPointF point = pointOf(*content.data, marked.row);
        const QPointF reach(em(0.5), em(0.5));
        return plane.region.contains(point) &&
               occupancy.rowsIn({plane.toPixel(point) - reach, plane.toPixel(point) + reach}) >=
                   leastCrowd;
    });
}

void Magnifier::aim(const Viewport& plane, const Occupancy& occupancy,
                    const PlaneContent& content) {
    if (frame().isEmpty()) {
        row_.reset();
    } else if (!content.follow || content.markedRows.empty()) {
        row_.reset();
        viewport_.region =
            plane.toRegion(occupancy.mostCrowded(crowdShare * plane.pixels.height()));
    } else {
        const MarkedRow& marked = content.markedRows.front();
        if (row_ != marked.row) glideFrom_ = row_ ? std::optional(viewport_.region) : std::nullopt;
        row_ = marked.row;
        const Region target = regionAround(plane, content, frame().width());
        viewport_.region = between(glideFrom_.value_or(target), target, marked.arrival);
    }
}

void Magnifier::paintLeader(QPainter& painter, const Viewport& plane) const {
    const QRectF source = plane.toPixels(viewport_.region) & plane.pixels;
    if (source.isEmpty()) return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours().accent, em(0.1)));
    painter.drawRoundedRect(source, em(0.2), em(0.2));
    if (source.intersects(frame())) return;
    // It bends, and ends in a dot, because a straight leader would pass for a decision line.
    const bool rightwards = frame().center().x() > source.center().x();
    const QPointF from(rightwards ? source.right() : source.left(), source.center().y());
    const double middle = frame().center().y();
    const QPointF to(rightwards ? frame().left() : frame().right(),
                     std::abs(middle - from.y()) > em(2) ? middle : from.y() + em(3));
    QPainterPath leader(from);
    leader.cubicTo({from.x() / 3 + to.x() * 2 / 3, from.y()},
                   {from.x() * 2 / 3 + to.x() / 3, to.y()}, to);
    painter.setPen(QPen(colours().accent, 1));
    painter.drawPath(leader);
    painter.setBrush(colours().accent);
    for (const QPointF end : {from, to}) painter.drawEllipse(end, em(0.14), em(0.14));
}

void Magnifier::paint(QPainter& painter, const Viewport& plane, const PlaneContent& content) {
    if (frame().isEmpty()) return;
    const double radius = em(0.3);
    paintLeader(painter, plane);
    painter.save();
    painter.setClipRect(frame().toRect());
    painter.fillRect(frame().toRect(), colours().card);
    const double size = markerSize(*content.data) * (row_ ? 1.3 : 0.9);
    rows_.show(viewport_, content.data);
    rows_.paint(painter, size);
    PlanePainter closeUp(painter, viewport_, content, size);
    closeUp.paintShapes(rows_);
    closeUp.paintCaptions();
    closeUp.paintInputArrow();
    const double zoom = frame().width() / plane.toPixels(viewport_.region).width();
    closeUp.labels().place(
        {plain(tr("zoom ×%1").arg(zoom, 0, 'f', 0), colours().accent)}, [&](QSizeF label) {
            const QPointF corner(label.width() + radius, label.height() + radius);
            return QList<QRectF>{{frame().bottomRight() - corner, label}};
        });
    painter.restore();

    painter.setPen(QPen(colours().accent, em(0.12)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame(), radius, radius);
}

}  // namespace plab
