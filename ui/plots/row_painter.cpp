#include "ui/plots/row_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <map>
#include <set>

#include "ui/theme.h"

namespace plab {
namespace {

/// A small drawing to repeat. Copying its pixels is some forty times quicker than stroking it.
class Stamp {
public:
    using Draw = std::function<void(QPainter&, QPointF)>;

    Stamp(QPainter& painter, const QString& name, double size, Draw draw)
        : painter_(painter),
          draw_(std::move(draw)),
          toDevice_(painter.worldTransform()),
          ratio_(painter.device()->devicePixelRatioF()) {
        if (painter.paintEngine()->type() != QPaintEngine::Raster) return;
        // An export is scaled, and gets a sprite of its own size.
        size *= toDevice_.m11();
        static std::map<std::tuple<QString, double, double, bool>, QImage> sprites;
        if (sprites.size() > 500) sprites.clear();
        QImage& sprite = sprites[{name, size, ratio_, theme().dark}];
        if (sprite.isNull()) sprite = drawSprite(size);
        sprite_ = sprite;
    }

    void at(QPointF centre) const {
        if (sprite_.isNull()) return draw_(painter_, centre);
        const bool moved = !toDevice_.isIdentity();
        const QPoint corner =
            ((moved ? toDevice_.map(centre) : centre) * ratio_).toPoint() + sprite_.offset();
        if (moved) painter_.setWorldMatrixEnabled(false);
        painter_.drawImage(QPointF(corner) / ratio_, sprite_);
        if (moved) painter_.setWorldMatrixEnabled(true);
    }

private:
    /// It is cut down to the pixels that are drawn on. Its offset leads from the centre to its
    /// corner.
    QImage drawSprite(double size) const {
        const int half = static_cast<int>(size * 1.2 * ratio_ + 1);
        QImage image(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        {
            QPainter spritePainter(&image);
            spritePainter.setRenderHint(QPainter::Antialiasing);
            spritePainter.translate(half, half);
            spritePainter.scale(toDevice_.m11() * ratio_, toDevice_.m11() * ratio_);
            draw_(spritePainter, {});
        }
        QRect used(half, half, 1, 1);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (image.pixel(x, y) != 0) used |= QRect(x, y, 1, 1);
        image = image.copy(used);
        image.setOffset(used.topLeft() - QPoint(half, half));
        image.setDevicePixelRatio(ratio_);
        return image;
    }

    QPainter& painter_;
    Draw draw_;
    QTransform toDevice_;
    double ratio_;
    QImage sprite_;
};

/// With the painter's own pen and brush.
void drawMarkerShape(QPainter& painter, QPointF centre, int label, double size) {
    if (label < 0) return painter.drawEllipse(centre, size / 2, size / 2);
    const std::array corners{centre + size * QPointF(0, -0.68), centre + size * QPointF(0.62, 0.42),
                             centre + size * QPointF(-0.62, 0.42)};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

Stamp testMarkerStamp(QPainter& painter, int label, double size) {
    return {painter, label > 0 ? "test positive" : "test negative", size,
            [=](QPainter& target, QPointF centre) {
                target.setPen(QPen(colours().ofClass(label), std::max(1.0, size / 8)));
                target.setBrush(Qt::NoBrush);
                drawMarkerShape(target, centre, label, 0.9 * size);
            }};
}

Stamp markerStamp(QPainter& painter, int label, double size) {
    return {painter, label > 0 ? "positive" : "negative", size,
            [=](QPainter& target, QPointF centre) { paintMarker(target, centre, label, size); }};
}

/// A chevron whose tip is at the stamp's centre. Each part of `way` is −1, 0 or 1.
Stamp pointerStamp(QPainter& painter, int label, QPoint way, double size) {
    return {painter, QString("pointer %1 %2 %3").arg(label).arg(way.x()).arg(way.y()), 1.6 * size,
            [=](QPainter& target, QPointF tip) {
                const QPointF out = QPointF(way) * size / std::hypot(way.x(), way.y());
                const QPointF across(-out.y(), out.x());
                const std::array chevron{tip - 1.3 * out + across, tip - 0.3 * out,
                                         tip - 1.3 * out - across};
                target.setPen(QPen(colours().ofClass(label), size / 3));
                target.drawPolyline(chevron.data(), chevron.size());
            }};
}

}  // namespace

double markerSize(const Dataset& data) {
    return theme().textPixels * (data.size() <= 8 ? 1.2 : data.size() <= 100 ? 0.85 : 0.58);
}

void paintMarker(QPainter& painter, QPointF centre, int label, double size) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colours().ofClass(label), 0.82));
    drawMarkerShape(painter, centre, label, size);
}

void paintRows(QPainter& painter, const Viewport& viewport, const Dataset& data,
               std::span<const Count> rows, double size) {
    const Stamp positive = markerStamp(painter, 1, size);
    const Stamp negative = markerStamp(painter, -1, size);
    // In the given order, so that neither class always lies on top.
    for (const Count row : rows)
        (data.label(row) > 0 ? positive : negative).at(viewport.toPixel(pointOf(data, row)));
}

void paintMarkers(QPainter& painter, std::span<const PlacedMarker> markers, double size) {
    const std::array stamps{markerStamp(painter, -1, size), markerStamp(painter, 1, size)};
    for (const auto& [pixel, label] : markers) stamps[label > 0].at(pixel);
}

void paintTestMarkers(QPainter& painter, std::span<const PlacedMarker> markers, double size) {
    const std::array stamps{testMarkerStamp(painter, -1, size), testMarkerStamp(painter, 1, size)};
    for (const auto& [pixel, label] : markers) stamps[label > 0].at(pixel);
}

void paintWrongCrosses(QPainter& painter, std::span<const PlacedMarker> markers, double size) {
    const Stamp cross(painter, "cross", size, [size](QPainter& target, QPointF centre) {
        target.setPen(QPen(colours().warning, size / 5, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF arm : {QPointF(0.5, 0.5), QPointF(0.5, -0.5)})
            target.drawLine(centre - arm * size, centre + arm * size);
    });
    for (const PlacedMarker& marker : markers) cross.at(marker.pixel);
}

void paintDots(QPainter& painter, const QPolygonF& centres, const QColor& colour, double size) {
    const Stamp dot(painter, "dot " + colour.name(), size, [=](QPainter& target, QPointF centre) {
        target.setPen(Qt::NoPen);
        target.setBrush(colour);
        target.drawEllipse(centre, size / 2, size / 2);
    });
    for (const QPointF centre : centres) dot.at(centre);
}

void paintProbeMarker(QPainter& painter, QPointF centre, int answer) {
    const double radius = em(0.7);
    const std::array corners{centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                             centre + QPointF(0, radius), centre + QPointF(-radius, 0)};
    painter.setPen(QPen(colours().text, em(0.14)));
    painter.setBrush(colours().ofClass(answer));
    painter.drawConvexPolygon(corners.data(), corners.size());
}

void paintWrongRings(QPainter& painter, const Viewport& viewport, const Dataset& data,
                     std::span<const Count> rows, double size) {
    if (rows.empty()) return;
    const Stamp ring(painter, "wrong", size, [size](QPainter& target, QPointF centre) {
        target.setPen(QPen(colours().text, size / 9));
        target.setBrush(Qt::NoBrush);
        target.drawEllipse(centre, size * 0.84, size * 0.84);
    });
    for (const Count row : rows) ring.at(viewport.toPixel(pointOf(data, row)));
}

void paintWrongCrowd(QPainter& painter, const Viewport& viewport, const Dataset& data,
                     std::span<const Count> rows, double size) {
    if (rows.empty()) return;
    // Smaller discs cover all of the larger ones but their common outline.
    const auto paintDiscs = [&](const char* name, double radius, const QColor& colour) {
        const Stamp disc(painter, name, size, [=](QPainter& target, QPointF centre) {
            target.setPen(Qt::NoPen);
            target.setBrush(colour);
            target.drawEllipse(centre, radius, radius);
        });
        for (const Count row : rows) disc.at(viewport.toPixel(pointOf(data, row)));
    };
    paintDiscs("crowd outline", size * 0.96, colours().text);
    paintDiscs("crowd inside", size * 0.96 - std::max(1.0, size / 10), colours().card);
}

void paintWrongHatching(QPainter& painter, const QList<QRect>& areas) {
    if (areas.isEmpty()) return;
    constexpr int period = 6;
    QImage stripes(10 * period, period, QImage::Format_ARGB32_Premultiplied);
    const QRgb ink = qPremultiply(withAlpha(colours().text, 0.7).rgba());
    for (int y = 0; y < stripes.height(); ++y)
        for (int x = 0; x < stripes.width(); ++x)
            stripes.setPixel(x, y, (x + y) % period < 2 ? ink : 0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(stripes);
    painter.drawRects(areas);
    painter.restore();
}

void paintSelectionFrames(QPainter& painter, const QList<QPointF>& pixels, double size) {
    const Stamp frame(painter, "selected", 1.1 * size, [size](QPainter& target, QPointF centre) {
        target.setPen(QPen(colours().accent, size / 5));
        target.setBrush(Qt::NoBrush);
        target.drawRect(QRectF(centre - QPointF(size, size), 2 * QSizeF(size, size)));
    });
    // Many frames join into a grid: each in its own place, they would bury the rows.
    constexpr int mostSingleFrames = 300;
    const double pitch = pixels.size() > mostSingleFrames ? std::round(2 * size) : 1;
    std::set<std::pair<int, int>> drawn;
    for (const QPointF pixel : pixels)
        if (const QPoint cell = (pixel / pitch).toPoint(); drawn.emplace(cell.x(), cell.y()).second)
            frame.at(QPointF(cell) * pitch);
}

void paintRowsOutside(QPainter& painter, const Viewport& viewport, const Dataset& data,
                      std::span<const Count> rows) {
    const double size = em(0.4);
    const auto [x, y] = viewport.region;
    std::map<std::tuple<int, int, int>, Stamp> stamps;
    // Rows that leave by the same stretch of the edge share a pointer.
    std::set<std::tuple<int, int, int>> drawn;
    for (const Count row : rows) {
        const QPointF point = pointOf(data, row);
        const int label = data.label(row);
        const QPointF tip = viewport.toPixel(
            {std::clamp(point.x(), x.low, x.high), std::clamp(point.y(), y.low, y.high)});
        const QPoint way((point.x() > x.high) - (point.x() < x.low),
                         (point.y() < y.low) - (point.y() > y.high));
        if (way.isNull() || !drawn.emplace(tip.x() / size / 2, tip.y() / size / 2, label).second)
            continue;
        const std::tuple kind(label, way.x(), way.y());
        if (!stamps.contains(kind)) stamps.emplace(kind, pointerStamp(painter, label, way, size));
        stamps.at(kind).at(tip);
    }
}

std::optional<Count> rowNear(const Viewport& viewport, const Dataset& data, QPointF pixel,
                             double reach) {
    const Region around =
        viewport.toRegion({pixel - QPointF(reach, reach), 2 * QSizeF(reach, reach)});
    const QPointF centre = around.centre();
    const QSizeF half(around.x.length() / 2, around.y.length() / 2);
    const Rows rows = data.rows();
    std::optional<Count> nearest;
    double least = reach * reach;
    for (Count row = 0; row < rows.count; ++row) {
        const Rows::NarrowRow x = rows.narrowRow(row);
        // One test that nearly every row fails, so that its branch is predicted.
        if (std::max(std::abs(x[0] - centre.x()) - half.width(),
                     std::abs(x[1] - centre.y()) - half.height()) > 0)
            continue;
        const QPointF point(x[0], x[1]);
        if (!viewport.region.contains(point)) continue;
        const QPointF offset = viewport.toPixel(point) - pixel;
        if (const double distance = QPointF::dotProduct(offset, offset); distance < least) {
            least = distance;
            nearest = row;
        }
    }
    return nearest;
}

}  // namespace plab
