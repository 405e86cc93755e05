#include "ui/plots/scene_painter.h"

#include <QPainter>

#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// Places along a line to try for its arrow or label, best first.
constexpr std::array alongLine{0.78, 0.6, 0.9, 0.45, 0.3, 0.15};

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

}  // namespace

std::optional<QLineF> weightArrow(const Viewport& viewport, const Line& line, const QRectF& avoid) {
    const auto visible = viewport.visiblePart(line);
    if (!visible) return std::nullopt;
    const Line onScreen = viewport.toPixels(line);
    const QPointF reach = QPointF(onScreen.w1, onScreen.w2) * em(3);
    for (const double share : alongLine) {
        const QLineF arrow(visible->pointAt(share), visible->pointAt(share) + reach);
        const QRectF tip = squareAround(arrow.p2(), em(1));
        if (viewport.pixels.contains(tip) && !avoid.intersects(tip) && !avoid.contains(arrow.p1()))
            return arrow;
    }
    return std::nullopt;
}

ScenePainter::ScenePainter(QPainter& painter, const Viewport& viewport, const PlaneScene& scene,
                           double markerSize)
    : painter_(painter),
      viewport_(viewport),
      scene_(scene),
      markerSize_(markerSize),
      labels_(painter, viewport.pixels.adjusted(2, 2, -2, -2)) {}

void ScenePainter::paintShapes(const RowLayer& rows) {
    if (scene_.sides) paintSides();
    if (scene_.underlay) {
        painter_.save();
        scene_.underlay(painter_, viewport_);
        painter_.restore();
    }
    if (scene_.isWrong) rows.paintWrong(painter_, markerSize_, scene_.isWrong);
    for (const DrawnLine& line : scene_.lines) paintLine(line);
    // Among so few rows, a label must not hide one.
    constexpr Count fewRows = 8;
    for (Count row = 0; scene_.data->size() <= fewRows && row < scene_.data->size(); ++row)
        labels_.keepClear(
            squareAround(viewport_.toPixel(pointOf(*scene_.data, row)), 0.6 * markerSize_));
    for (const Spotlight& spotlight : scene_.spotlights) {
        const QPointF point = pointOf(*scene_.data, spotlight.row);
        if (!viewport_.region.contains(point)) continue;
        const double radius = spotlightRadius() + em(2.5) * (1 - spotlight.arrival);
        painter_.setPen(QPen(colours().accent, em(0.22)));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(viewport_.toPixel(point), radius, radius);
        labels_.keepClear(squareAround(viewport_.toPixel(point), 0.7 * spotlightRadius()));
    }
}

double ScenePainter::spotlightRadius() const {
    return 0.9 * markerSize_ + em(0.25);
}

QPolygonF ScenePainter::side(int label) const {
    const Line& line = *scene_.sides;
    if (line.exists()) return viewport_.positiveSide(label > 0 ? line : line.flipped());
    return answerFor(line.b, scene_.tie) == label ? viewport_.toPixels(viewport_.region.corners())
                                                  : QPolygonF();
}

void ScenePainter::paintSides() {
    // The line covers the seam, and antialiasing would double the cost.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(Qt::NoPen);
    for (const int label : {1, -1}) {
        painter_.setBrush(sideTint(label));
        painter_.drawConvexPolygon(side(label));
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void ScenePainter::paintLine(const DrawnLine& line) {
    const auto visible = viewport_.visiblePart(line.line);
    if (!visible) return;
    painter_.setPen(QPen(line.colour, line.width * theme().textPixels, line.style, Qt::FlatCap));
    painter_.drawLine(*visible);
}

void ScenePainter::paintCaptions() {
    for (const Spotlight& spotlight : scene_.spotlights) {
        const QPointF point = pointOf(*scene_.data, spotlight.row);
        if (spotlight.caption.isEmpty() || !viewport_.region.contains(point)) continue;
        const QPointF pixel = viewport_.toPixel(point);
        // In a corner, a caption could belong to any of several rings.
        if (!labels_.placeBeside(spotlight.caption, pixel, spotlightRadius() + em(0.3)) &&
            scene_.spotlights.size() == 1)
            labels_.place(spotlight.caption, [this](QSizeF size) {
                return QList<QRectF>{
                    {viewport_.pixels.topLeft() + QPointF(em(0.3), em(0.3)), size}};
            });
    }
}

void ScenePainter::paintArrow(const DrawnLine& line, const QLineF& arrow) {
    const QPointF along = (arrow.p2() - arrow.p1()) / arrow.length() * em(0.75);
    const QPointF across = QPointF(-along.y(), along.x()) * 0.45;
    const std::array head{arrow.p2(), arrow.p2() - along + across, arrow.p2() - along - across};
    if (line.draggable) {
        painter_.setPen(QPen(colours().accent, em(0.1)));
        painter_.setBrush(colours().accentWash);
        painter_.drawEllipse(arrow.p2() - 0.6 * along, em(0.75), em(0.75));
    }
    painter_.setPen(QPen(line.colour, em(0.15), Qt::SolidLine, Qt::FlatCap));
    painter_.drawLine(arrow.p1(), arrow.p2() - along);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(line.colour);
    painter_.drawConvexPolygon(head.data(), head.size());
    labels_.placeBeside({strong(line.label, line.colour)}, arrow.p2(), em(0.45), along);
    labels_.keepClear(QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-3, -3, 3, 3));
}

void ScenePainter::paintLineLabel(const DrawnLine& line) {
    const auto visible = viewport_.visiblePart(line.line);
    if (!visible || line.label.isEmpty()) return;
    labels_.place({strong(line.label, line.colour)}, [&](QSizeF size) {
        const Line unit = viewport_.toPixels(line.line);
        const double reach =
            (std::abs(unit.w1) * size.width() + std::abs(unit.w2) * size.height()) / 2;
        const QPointF aside = QPointF(unit.w1, unit.w2) * reach * line.labelSide;
        QList<QRectF> areas;
        for (const double share : alongLine)
            areas.append(
                {visible->pointAt(share) + aside - QPointF(size.width(), size.height()) / 2, size});
        return areas;
    });
}

QString ScenePainter::missingLineNote(const Viewport& viewport, const PlaneScene& scene) {
    QStringList outside;
    for (const DrawnLine& drawn : scene.lines)
        if (!drawn.label.isEmpty() && drawn.label != "w" && !viewport.visiblePart(drawn.line))
            outside << drawn.label;
    if (!outside.isEmpty()) return tr("No line in this view: %1.").arg(outside.join(", "));
    if (!scene.sides || viewport.visiblePart(*scene.sides)) return {};
    return scene.sides->exists() ? tr("The line is outside this view")
                                 : tr("No line: with zero weights, every row gets the same answer");
}

void ScenePainter::paintSideNames(const Occupancy& occupancy) {
    const QString note = missingLineNote(viewport_, scene_);
    const auto offers = [&](QSizeF size) { return placesByRows(size, occupancy); };
    // Narrower, if that is the only way past the magnifier.
    for (const double widthShare : {1.0, 0.55, 0.35})
        if (note.isEmpty() || labels_.place({strong(note)}, offers, true, widthShare)) break;
    if (scene_.sides)
        for (const int label : {1, -1}) paintSideName(label, occupancy);
}

QList<QRectF> ScenePainter::placesByRows(QSizeF size, const Occupancy& occupancy) const {
    QList<QRectF> places = quietPlaces(size);
    std::ranges::stable_sort(places, {}, [&](const QRectF& place) {
        return std::tuple(occupancy.rowsIn(place), -place.bottom(), -place.right());
    });
    return places;
}

void ScenePainter::paintSideName(int label, const Occupancy& occupancy) {
    const QPolygonF area = side(label);
    if (area.isEmpty()) return;
    const QString name = tr("predicted %1").arg(DataWords(*scene_.data).className(label));
    const auto offers = [&](QSizeF size) {
        const auto inside = [&](QPointF corner) {
            return area.containsPoint(corner, Qt::OddEvenFill);
        };
        QList<QRectF> places = quietPlaces(size);
        places.removeIf([&](const QRectF& place) {
            const auto crosses = [&](const DrawnLine& drawn) {
                const QPolygonF corners = viewport_.toRegion(place).corners();
                return !positivePart(corners, drawn.line).isEmpty() &&
                       !positivePart(corners, drawn.line.flipped()).isEmpty();
            };
            return occupancy.rowsIn(place) > 0 || std::ranges::any_of(scene_.lines, crosses) ||
                   !std::ranges::all_of(QPolygonF(place), inside);
        });
        return places;
    };
    labels_.place({strong(name, colours().ofClass(label))}, offers, false);
}

void ScenePainter::paintRowsOutsideNote(Count rows, const Occupancy& occupancy) {
    if (rows == 0) return;
    labels_.place({plain(tr("Rows out of view: %1").arg(countText(rows)))},
                  [&](QSizeF size) { return placesByRows(size, occupancy); });
}

QList<QRectF> ScenePainter::quietPlaces(QSizeF size) const {
    const QRectF inner = viewport_.pixels.adjusted(em(0.6), em(0.4), -em(0.6), -em(0.4));
    const QSizeF slack = inner.size() - size;
    QList<QRectF> places;
    for (const double down : {0.0, 0.2, 1.0, 0.4, 0.6, 0.8})
        for (const double across : {0.0, 1.0, 0.5})
            places.append(
                {inner.topLeft() + QPointF(across * slack.width(), down * slack.height()), size});
    return places;
}

}  // namespace plab
