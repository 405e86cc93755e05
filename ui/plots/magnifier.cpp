#include "ui/plots/magnifier.h"

#include <QPainter>

#include "ui/plots/row_painter.h"
#include "ui/plots/scene_painter.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// The side of the crowded square, as a share of the plane's height.
constexpr double crowdShare = 1.0 / 7;
constexpr double leastZoom = 3.2;
constexpr double greatestZoom = 8;

/// Close enough to tell rows apart, and wide enough to show how far the row is from the lines.
Region regionAround(const Viewport& plane, const PlaneScene& scene, double frameSide) {
    const QPointF point = pointOf(*scene.data, scene.spotlights.front().row);
    double side = frameSide / greatestZoom;
    if (!scene.lines.empty() && scene.lines.front().line.exists()) {
        const double distance = plane.toPixels(scene.lines.front().line).at(plane.toPixel(point));
        side = std::clamp(2.8 * std::abs(distance), side, frameSide / leastZoom);
    }
    const Region square = plane.toRegion({0, 0, side, side});
    return square.moved(point - square.centre());
}

}  // namespace

bool Magnifier::placeInCorner(const Viewport& plane, const Occupancy& occupancy) {
    const double inset = em(0.6);
    const QRectF inner = plane.pixels.adjusted(inset, inset, -inset, -inset);
    for (const double share : {0.6, 0.53, 0.47, 0.42, 0.37, 0.31}) {
        const double side = std::round(share * std::min(inner.width(), inner.height()));
        for (const QPointF corner : {QPointF(1, 1), QPointF(0, 0), QPointF(1, 0), QPointF(0, 1)}) {
            const QRectF frame(inner.left() + corner.x() * (inner.width() - side),
                               inner.top() + corner.y() * (inner.height() - side), side, side);
            if (occupancy.rowsIn(frame.adjusted(-inset / 2, -inset / 2, inset, inset)) > 0)
                continue;
            frame_ = frame;
            return true;
        }
    }
    return false;
}

QRectF Magnifier::placeBeside(const QRectF& room) {
    const double side = std::round(std::min(0.3 * room.width(), 0.5 * room.height()));
    frame_ = {room.right() - side, room.bottom() - side, side, side};
    return room.adjusted(0, 0, -side - em(1.2), 0);
}

void Magnifier::aim(const Viewport& plane, const Occupancy& occupancy, const PlaneScene& scene) {
    if (frame_.isEmpty()) return;
    if (!scene.follow || scene.spotlights.empty()) {
        row_.reset();
        viewport_ = {frame_,
                     plane.toRegion(occupancy.mostCrowded(crowdShare * plane.pixels.height()))};
        return;
    }
    const Spotlight& spotlight = scene.spotlights.front();
    if (row_ != spotlight.row) glideFrom_ = viewport_.region;
    row_ = spotlight.row;
    viewport_ = {
        frame_, between(glideFrom_, regionAround(plane, scene, frame_.width()), spotlight.arrival)};
}

void Magnifier::paint(QPainter& painter, const Viewport& plane, const PlaneScene& scene) {
    const double radius = em(0.3);
    painter.setBrush(Qt::NoBrush);
    if (const QRectF source = plane.toPixels(viewport_.region) & plane.pixels; !source.isEmpty()) {
        const auto nearestIn = [](const QRectF& area, QPointF point) {
            return QPointF(std::clamp(point.x(), area.left(), area.right()),
                           std::clamp(point.y(), area.top(), area.bottom()));
        };
        const QPointF end = nearestIn(frame_, source.center());
        painter.setPen(QPen(colours().accent, 1, Qt::DashLine));
        painter.drawLine(nearestIn(source, end), end);
        painter.setPen(QPen(colours().accent, em(0.1)));
        painter.drawRect(source);
    }

    painter.save();
    painter.setClipRect(frame_.toRect());
    painter.fillRect(frame_.toRect(), colours().card);
    const double size = markerSize(*scene.data) * (row_ ? 1.3 : 0.9);
    rows_.show(viewport_, scene.data);
    rows_.paint(painter, size);
    ScenePainter closeUp(painter, viewport_, scene, size);
    closeUp.paintShapes(rows_);
    closeUp.paintCaptions();
    const double zoom = frame_.width() / plane.toPixels(viewport_.region).width();
    closeUp.labels().place(
        {plain(tr("zoom ×%1").arg(zoom, 0, 'f', 0), colours().accent)}, [&](QSizeF label) {
            const QPointF corner(label.width() + radius, label.height() + radius);
            return QList<QRectF>{{frame_.bottomRight() - corner, label}};
        });
    painter.restore();

    painter.setPen(QPen(colours().accent, em(0.12)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame_, radius, radius);
}

}  // namespace plab
