#include "ui/export/worksheet_grid.h"

#include <QPainter>

#include "core/analysis/homework.h"
#include "core/decimal.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// A range of whole steps that holds the values and the origin, and the step between its lines.
std::pair<Interval, double> gridRange(Interval values) {
    if (values.magnitude() <= homeworkReach && values.magnitude() >= 1)
        return {{-homeworkReach - 1, homeworkReach + 1}, 1};
    values = {std::min(values.low, 0.0), std::max(values.high, 0.0)};
    const double least = values.length() > 1e-290 ? values.length() / 11 : 1;
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    const double step = decade * (least <= decade       ? 1
                                  : least <= 2 * decade ? 2
                                  : least <= 5 * decade ? 5
                                                        : 10);
    return {
        {(std::floor(values.low / step) - 1) * step, (std::ceil(values.high / step) + 1) * step},
        step};
}

void paintGridLines(QPainter& painter, const Viewport& view, double step, bool vertical) {
    const QRectF& area = view.pixels;
    const Interval range = vertical ? view.region.x : view.region.y;
    for (Count index = std::llround(range.low / step); index <= std::llround(range.high / step);
         ++index) {
        const QPointF at = view.toPixel(QPointF(index, index) * step);
        painter.setPen(index == 0 ? QPen(Qt::black, 0.9) : QPen(QColor(0xaaaaaa), 0.4));
        painter.drawLine(vertical ? QLineF(at.x(), area.top(), at.x(), area.bottom())
                                  : QLineF(area.left(), at.y(), area.right(), at.y()));
        const double pitch = area.width() * step / range.length();
        const QRectF label = vertical ? QRectF(at.x() - pitch / 2, area.bottom() + 1, pitch, 11)
                                      : QRectF(area.left() - 26, at.y() - 6, 23, 12);
        printText(painter, label, vertical ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignVCenter,
                  roundedText(index * step, 6), 8);
    }
}

}  // namespace

void printText(QPainter& painter, const QRectF& area, int flags, const QString& text, double points,
               bool bold) {
    // Fonts come in whole pixels, so the text is laid out larger and scaled down.
    constexpr double scale = 8;
    const QRectF large(area.topLeft() * scale, area.size() * scale);
    QFont font = textFont(TextSize::Body, bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.save();
    painter.scale(1 / scale, 1 / scale);
    painter.setPen(Qt::black);
    for (int pixels = qRound(points * scale); pixels > 3 * scale; pixels -= 2) {
        font.setPixelSize(pixels);
        painter.setFont(font);
        const QSizeF needed = painter.boundingRect(large, flags, text).size();
        if (needed.width() <= large.width() && needed.height() <= large.height()) break;
    }
    painter.drawText(large, flags | Qt::TextDontClip, text);
    painter.restore();
}

void paintWorksheetGrid(QPainter& painter, const QRectF& area, const Dataset& data,
                        const std::optional<Neuron>& line) {
    const auto [x, xStep] = gridRange(data.range(0));
    const auto [y, yStep] = gridRange(data.range(1));
    const Viewport view{area, {x, y}};
    paintGridLines(painter, view, xStep, true);
    paintGridLines(painter, view, yStep, false);
    printText(painter, {area.left(), area.bottom() + 11, area.width(), 14}, Qt::AlignCenter, "x₁",
              10);
    printText(painter, {area.left() - 36, area.top(), 16, area.height()}, Qt::AlignCenter, "x₂",
              10);

    if (const auto visible = line ? view.visiblePart(Line::of(*line)) : std::nullopt) {
        painter.setPen(QPen(Qt::black, 1.8));
        painter.drawLine(*visible);
        const Line across = view.toPixels(Line::of(*line));
        for (const int side : {1, -1})
            printText(
                painter,
                {visible->pointAt(0.93) + 9 * side * QPointF(across.w1, across.w2) - QPointF(8, 8),
                 QSizeF(16, 16)},
                Qt::AlignCenter, side > 0 ? "+" : "−", 12, true);
    }
    QList<QRectF> taken;
    for (Count row = 0; row < data.size(); ++row)
        taken.append({view.toPixel(pointOf(data, row)) - QPointF(3.5, 3.5), QSizeF(7, 7)});
    for (Count row = 0; row < data.size(); ++row) {
        const QPointF at = view.toPixel(pointOf(data, row));
        painter.setPen(QPen(Qt::black, 1.1));
        painter.setBrush(data.label(row) > 0 ? Qt::black : Qt::white);
        if (data.label(row) > 0) {
            painter.drawPolygon(
                QPolygonF{at + QPointF(0, -4.6), at + QPointF(4.2, 3), at + QPointF(-4.2, 3)});
        } else {
            painter.drawEllipse(at, 3.8, 3.8);
        }
        // The number takes the first free place round its point, and is left out if there is none.
        const QString number = QString::number(row + 1);
        const QSizeF size(6.0 * number.size(), 9);
        for (const QPointF way : {QPointF(1, -1), {-1, -1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}) {
            QRectF place({}, size);
            place.moveCenter(at + QPointF(way.x() * (4 + size.width() / 2), way.y() * 7));
            const auto isCovered = [&](const QRectF& other) { return other.intersects(place); };
            if (std::ranges::any_of(taken, isCovered)) continue;
            printText(painter, place.adjusted(-3, -2, 3, 2), Qt::AlignCenter, number, 9, true);
            taken << place;
            break;
        }
    }
}

}  // namespace plab
