#include "ui/plots/plane/plane_painter.h"

#include <QPainter>

#include "ui/plots/arrow.h"
#include "ui/plots/framing.h"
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

std::optional<QLineF> weightArrow(const Viewport& viewport, const Line& line,
                                  const QList<QRectF>& avoid) {
    const auto visible = viewport.visiblePart(line);
    if (!visible) return std::nullopt;
    const Line onScreen = viewport.toPixels(line);
    const QPointF reach = QPointF(onScreen.w1, onScreen.w2) * em(3);
    for (const double share : alongLine) {
        const QLineF arrow(visible->pointAt(share), visible->pointAt(share) + reach);
        const QRectF tip = squareAround(arrow.p2(), em(1));
        const auto hides = [&](const QRectF& area) {
            return area.intersects(tip) || area.contains(arrow.p1());
        };
        if (viewport.pixels.contains(tip) && std::ranges::none_of(avoid, hides)) return arrow;
    }
    return std::nullopt;
}

PlanePainter::PlanePainter(QPainter& painter, const Viewport& viewport, const PlaneContent& content,
                           double markerSize)
    : painter_(painter),
      viewport_(viewport),
      content_(content),
      markerSize_(markerSize),
      labels_(painter, viewport.pixels.adjusted(2, 2, -2, -2)),
      boundaries_(painter, viewport, content) {}

void PlanePainter::paintShapes(const RowLayer& rows) {
    boundaries_.paintSides();
    if (content_.underlay) {
        painter_.save();
        content_.underlay(painter_, viewport_);
        painter_.restore();
    }
    boundaries_.paintFan();
    rows.paintAboveScene(painter_, markerSize_, content_.isWrong, !content_.fan.lines.empty());
    boundaries_.paintLines();
    // Among so few rows, a label must not hide one.
    constexpr Count fewRows = 8;
    for (Count row = 0; content_.data->size() <= fewRows && row < content_.data->size(); ++row)
        labels_.keepClear(
            squareAround(viewport_.toPixel(pointOf(*content_.data, row)), 0.6 * markerSize_));
    for (const MarkedRow& marked : content_.markedRows) {
        const QPointF point = pointOf(*content_.data, marked.row);
        if (!viewport_.region.contains(point)) continue;
        const double radius = markRadius() + em(2.5) * (1 - marked.arrival);
        painter_.setPen(QPen(colours().accent, em(0.22)));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(viewport_.toPixel(point), radius, radius);
        labels_.keepClear(squareAround(viewport_.toPixel(point), 0.7 * markRadius()));
    }
}

double PlanePainter::markRadius() const {
    return 0.9 * markerSize_ + em(0.25);
}

void PlanePainter::paintInputArrow() {
    if (!content_.inputRow) return;
    const QPointF point = pointOf(*content_.data, *content_.inputRow);
    if (!viewport_.region.contains(point) || point.isNull()) return;
    QLineF arrow(viewport_.toPixel({0, 0}), viewport_.toPixel(point));
    // From a distant origin, only the last stretch is drawn: painters mishandle huge coordinates.
    const double length =
        std::min(arrow.length(), viewport_.pixels.width() + viewport_.pixels.height());
    const double gap = content_.markedRows.empty() ? 0 : markRadius();
    if (!std::isfinite(arrow.length()) || length < gap + em(0.6)) return;
    const QPointF way = (arrow.p2() - arrow.p1()) / arrow.length();
    arrow = {arrow.p2() - way * length, arrow.p2() - way * gap};
    const QColor colour = colours().ofClass(content_.data->label(*content_.inputRow));
    // The rim keeps it apart from the rows of the same colour that it passes over.
    painter_.setPen(QPen(colours().card, em(0.3), Qt::SolidLine, Qt::FlatCap));
    painter_.drawLine(arrow);
    paintArrow(painter_, arrow, colour, 0.16 * theme().textPixels);
    const QPointF middle = arrow.p2() - way * std::min<double>(arrow.length() / 2, em(5));
    const QPointF leftward(way.y(), -way.x());
    labels_.placeBeside({strong("x", colour)}, middle, em(0.35),
                        content_.data->label(*content_.inputRow) > 0 ? leftward : -leftward);
}

void PlanePainter::paintCaptions() {
    for (const MarkedRow& marked : content_.markedRows) {
        const QPointF point = pointOf(*content_.data, marked.row);
        if (marked.caption.isEmpty() || !viewport_.region.contains(point)) continue;
        const QPointF pixel = viewport_.toPixel(point);
        // In a corner, a caption could belong to any of several rings.
        if (!labels_.placeBeside(marked.caption, pixel, markRadius() + em(0.3)) &&
            content_.markedRows.size() == 1)
            labels_.place(marked.caption, [this](QSizeF size) {
                return QList<QRectF>{
                    {viewport_.pixels.topLeft() + QPointF(em(0.3), em(0.3)), size}};
            });
    }
}

void PlanePainter::paintWeightArrow(const DrawnLine& line, const QLineF& arrow) {
    const QPointF along = (arrow.p2() - arrow.p1()) / arrow.length() * em(0.75);
    if (line.draggable) {
        painter_.setPen(QPen(colours().accent, em(0.1)));
        painter_.setBrush(colours().accentWash);
        painter_.drawEllipse(arrow.p2() - 0.6 * along, em(0.75), em(0.75));
    }
    paintArrow(painter_, arrow, line.colour, 0.15 * theme().textPixels);
    labels_.placeBeside({strong(line.label, line.colour)}, arrow.p2(), em(0.45), along);
    labels_.keepClear(QRectF(arrow.p1(), arrow.p2()).normalized().adjusted(-3, -3, 3, 3));
}

void PlanePainter::paintLineLabel(const DrawnLine& line) {
    const auto visible = viewport_.visiblePart(line.line);
    if (!visible || line.label.isEmpty() || content_.curvedBy) return;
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

QString PlanePainter::noteFor(const Viewport& viewport, const PlaneContent& content) {
    const auto isOutside = [&](const Line& line) {
        return line.exists() && !content.curvedBy && !viewport.visiblePart(line);
    };
    QStringList outside;
    for (const DrawnLine& drawn : content.lines)
        if (!drawn.label.isEmpty() && !drawn.arrow && isOutside(drawn.line)) outside << drawn.label;
    if (!outside.isEmpty()) return tr("Outside this view: %1").arg(outside.join(", "));
    if (!content.sides) return content.note;
    const DataWords words(*content.data);
    if (!content.sides->exists())
        return tr("Zero weights make no line. Every row is called %1")
            .arg(words.className(answerFor(content.sides->b, content.tie)));
    if (content.onlyAnswer)
        return tr("Every row is called %1").arg(words.className(*content.onlyAnswer));
    return isOutside(*content.sides) ? tr("The line is outside this view") : content.note;
}

void PlanePainter::paintNote(const QString& note, const Occupancy& occupancy) {
    const auto offers = [&](QSizeF size) { return placesByRows(size, occupancy); };
    // Narrower, if that is the only way past an inset.
    for (const double widthShare : {1.0, 0.55, 0.35})
        if (note.isEmpty() || labels_.place({strong(note)}, offers, true, widthShare)) break;
}

void PlanePainter::paintSideNames(const Occupancy& occupancy) {
    for (const int label : {1, -1}) paintSideName(label, occupancy);
}

bool PlanePainter::coversLine(const QRectF& place) const {
    const Region region = viewport_.toRegion(place.adjusted(-em(0.3), -em(0.3), em(0.3), em(0.3)));
    return !content_.curvedBy && std::ranges::any_of(content_.lines, [&](const DrawnLine& drawn) {
        return showsLine(region, drawn.line);
    });
}

QList<QRectF> PlanePainter::placesByRows(QSizeF size, const Occupancy& occupancy) const {
    QList<QRectF> places = quietPlaces(size);
    std::ranges::stable_sort(places, {}, [&](const QRectF& place) {
        return std::tuple(coversLine(place), occupancy.rowsIn(place), -place.bottom(),
                          -place.right());
    });
    return places;
}

void PlanePainter::paintSideName(int label, const Occupancy& occupancy) {
    const QPolygonF area = boundaries_.side(label);
    if (area.isEmpty()) return;
    const QString name = tr("called %1").arg(DataWords(*content_.data).className(label));
    const auto offers = [&](QSizeF size) {
        const auto inside = [&](QPointF corner) {
            return area.containsPoint(corner, Qt::OddEvenFill);
        };
        QList<QRectF> places = quietPlaces(size);
        places.removeIf([&](const QRectF& place) {
            return occupancy.rowsIn(place) > 0 || coversLine(place) ||
                   !std::ranges::all_of(QPolygonF(place), inside);
        });
        return places;
    };
    labels_.place({strong(name, colours().ofClass(label))}, offers, !content_.fan.lines.empty());
}

void PlanePainter::paintRowsOutsideNote(Count rows, const Occupancy& occupancy) {
    if (rows == 0) return;
    labels_.place({plain(tr("Rows out of view: %1").arg(countText(rows)))},
                  [&](QSizeF size) { return placesByRows(size, occupancy); });
}

QList<QRectF> PlanePainter::quietPlaces(QSizeF size) const {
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
