#include "ui/plots/row_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <set>

#include "ui/theme.h"

namespace plab {
namespace {

/// A small drawing to repeat. Copying its pixels is some forty times quicker than stroking it.
class Stamp {
public:
    using Draw = std::function<void(QPainter&, QPointF)>;

    Stamp(QPainter& painter, const QString& name, double size, Draw draw)
        : painter_(painter), draw_(std::move(draw)), ratio_(painter.device()->devicePixelRatioF()) {
        // An export is drawn in full, so that it is sharp at any size.
        if (painter.paintEngine()->type() != QPaintEngine::Raster ||
            painter.worldTransform().isScaling())
            return;
        const QString key =
            QString("%1 %2 %3 %4").arg(name).arg(size).arg(ratio_).arg(theme().dark);
        if (QPixmapCache::find(key, &sprite_)) return;
        const int side = 2 * static_cast<int>(size * 1.2 * ratio_ + 1);
        sprite_ = QPixmap(side, side);
        sprite_.setDevicePixelRatio(ratio_);
        sprite_.fill(Qt::transparent);
        {
            QPainter spritePainter(&sprite_);
            spritePainter.setRenderHint(QPainter::Antialiasing);
            draw_(spritePainter, QPointF(side, side) / 2 / ratio_);
        }
        QPixmapCache::insert(key, sprite_);
    }

    void at(QPointF centre) const {
        if (sprite_.isNull()) return draw_(painter_, centre);
        const QPoint corner = (centre * ratio_).toPoint() - QPoint(1, 1) * (sprite_.width() / 2);
        painter_.drawPixmap(QPointF(corner) / ratio_, sprite_);
    }

private:
    QPainter& painter_;
    Draw draw_;
    double ratio_;
    QPixmap sprite_;
};

Stamp markerStamp(QPainter& painter, int label, double size) {
    return {painter, label > 0 ? "positive" : "negative", size,
            [=](QPainter& target, QPointF centre) { paintMarker(target, centre, label, size); }};
}

template <class Visitor>
void forEachVisibleRow(const Viewport& viewport, const Dataset& data, Visitor visit) {
    for (Count row = 0; row < data.size(); ++row)
        if (const QPointF point = pointOf(data, row); viewport.region.contains(point))
            visit(row, viewport.toPixel(point));
}

}  // namespace

double markerSize(const Dataset& data) {
    return theme().textPixels * (data.size() <= 8 ? 1.2 : data.size() <= 100 ? 0.85 : 0.58);
}

void paintMarker(QPainter& painter, QPointF centre, int label, double size) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colours().ofClass(label), 0.82));
    if (label < 0) return painter.drawEllipse(centre, size / 2, size / 2);
    const std::array corners{centre + size * QPointF(0, -0.68), centre + size * QPointF(0.62, 0.42),
                             centre + size * QPointF(-0.62, 0.42)};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

void paintRows(QPainter& painter, const Viewport& viewport, const Dataset& data, double size) {
    const Stamp positive = markerStamp(painter, 1, size);
    const Stamp negative = markerStamp(painter, -1, size);
    // In row order, so that neither class always lies on top.
    forEachVisibleRow(viewport, data, [&](Count row, QPointF pixel) {
        (data.label(row) > 0 ? positive : negative).at(pixel);
    });
}

void paintWrongRings(QPainter& painter, const Viewport& viewport, const Dataset& data, double size,
                     const std::function<bool(Count)>& isWrong) {
    // Each ring brings its marker again, or a crowd of rings would bury the classes' colours.
    const auto ringed = [&](int label) {
        return Stamp(painter, label > 0 ? "wrong positive" : "wrong negative", size,
                     [=](QPainter& target, QPointF centre) {
                         target.setPen(QPen(colours().text, size / 9));
                         target.setBrush(Qt::NoBrush);
                         target.drawEllipse(centre, size * 0.84, size * 0.84);
                         paintMarker(target, centre, label, size);
                     });
    };
    const Stamp positive = ringed(1);
    const Stamp negative = ringed(-1);
    forEachVisibleRow(viewport, data, [&](Count row, QPointF pixel) {
        if (isWrong(row)) (data.label(row) > 0 ? positive : negative).at(pixel);
    });
}

Count paintRowsOutside(QPainter& painter, const Viewport& viewport, const Dataset& data) {
    const double size = em(0.4);
    const auto [x, y] = viewport.region;
    // Rows that leave by the same stretch of the edge share a pointer.
    std::set<std::tuple<int, int, int>> drawn;
    Count outside = 0;
    for (Count row = 0; row < data.size(); ++row) {
        const QPointF point = pointOf(data, row);
        if (viewport.region.contains(point)) continue;
        ++outside;
        const QPointF tip = viewport.toPixel(
            {std::clamp(point.x(), x.low, x.high), std::clamp(point.y(), y.low, y.high)});
        if (!drawn.emplace(tip.x() / size / 2, tip.y() / size / 2, data.label(row)).second)
            continue;
        QPointF out((point.x() > x.high) - (point.x() < x.low),
                    (point.y() < y.low) - (point.y() > y.high));
        out *= size / std::hypot(out.x(), out.y());
        const QPointF across(-out.y(), out.x());
        const std::array chevron{tip - 1.3 * out + across, tip - 0.3 * out,
                                 tip - 1.3 * out - across};
        painter.setPen(QPen(colours().ofClass(data.label(row)), size / 3));
        painter.drawPolyline(chevron.data(), chevron.size());
    }
    return outside;
}

std::optional<Count> rowNear(const Viewport& viewport, const Dataset& data, QPointF pixel,
                             double reach) {
    std::optional<Count> nearest;
    double least = reach * reach;
    forEachVisibleRow(viewport, data, [&](Count row, QPointF at) {
        const double distance = QPointF::dotProduct(at - pixel, at - pixel);
        if (distance >= least) return;
        least = distance;
        nearest = row;
    });
    return nearest;
}

}  // namespace plab
