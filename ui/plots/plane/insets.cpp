#include "ui/plots/plane/insets.h"

#include <algorithm>

#include "ui/theme.h"

namespace plab {
namespace {

/// Squares in the plane's corners, for each share of its shorter side in turn.
QList<QRectF> cornerSquares(const Viewport& plane, std::initializer_list<double> shares) {
    const QRectF inner = plane.pixels.adjusted(em(0.6), em(0.6), -em(0.6), -em(0.6));
    QList<QRectF> squares;
    for (const double share : shares) {
        const double side = std::round(share * std::min(inner.width(), inner.height()));
        for (const QPointF corner : {QPointF(1, 1), QPointF(0, 0), QPointF(1, 0), QPointF(0, 1)})
            squares.append({inner.left() + corner.x() * (inner.width() - side),
                            inner.top() + corner.y() * (inner.height() - side), side, side});
    }
    return squares;
}

Count rowsUnder(const QRectF& frame, const Occupancy& occupancy) {
    return occupancy.rowsIn(frame.adjusted(-em(0.3), -em(0.3), em(0.3), em(0.3)));
}

QRectF emptiestOverviewCorner(const Viewport& plane, const Occupancy& occupancy) {
    return std::ranges::min(cornerSquares(plane, {0.4, 0.34}), {},
                            [&](const QRectF& frame) { return rowsUnder(frame, occupancy); });
}

bool losesLine(const Viewport& plane, const PlaneContent& content) {
    const auto isLost = [&](const std::optional<Line>& line) {
        return line && line->exists() && !showsLine(plane.region, *line);
    };
    return content.runLines && !content.curvedBy &&
           (isLost(content.sides) || isLost(content.nextLine));
}

/// Whether one of the lines passes through the frame, or will swing through it.
bool coversLine(const QRectF& frame, const Viewport& plane, const PlaneContent& content) {
    std::vector<Line> lines(std::from_range,
                            content.lines | std::views::transform(&DrawnLine::line));
    if (content.nextLine) lines.push_back(*content.nextLine);
    const QRectF area = frame.adjusted(-em(0.3), -em(0.3), em(0.3), em(0.3));
    // A curve can enter and leave between two corners, so it is looked for on a finer grid.
    const int steps = content.curvedBy ? 12 : 1;
    const auto sideOf = [&](const Line& line, QPointF pixel) {
        const QPointF point = plane.toData(pixel);
        if (!content.curvedBy) return line.at(point) > 0;
        const auto mapped = content.curvedBy->mapPoint({point.x(), point.y()});
        return mapped && line.at({mapped->x, mapped->y}) > 0;
    };
    for (const Line& line : lines)
        for (int y = 0; y <= steps; ++y)
            for (int x = 0; x <= steps; ++x)
                if (sideOf(line, area.topLeft() + QPointF(area.width() * x, area.height() * y) /
                                                      steps) != sideOf(line, area.center()))
                    return true;
    return content.nextLine &&
           sideOf(lines.front(), area.center()) != sideOf(*content.nextLine, area.center()) &&
           lines.front().exists();
}

}  // namespace

QList<QRectF> Insets::frames() const {
    QList<QRectF> shown{magnifier_.frame(), overview_.frame()};
    shown.removeIf([](const QRectF& frame) { return frame.isEmpty(); });
    return shown;
}

QRectF Insets::takeRoom(const QRectF& room, bool overviewBeside) {
    const bool magnifierBeside = magnifying_ == Magnifying::Always;
    const double side = std::round(std::min(0.3 * room.width(), 0.49 * room.height()));
    const double left = room.right() - side;
    overviewLasts_ = overviewBeside;
    overview_.setFrame(overviewBeside ? QRectF(left, room.top(), side, side) : QRectF());
    magnifier_.setFrame(magnifierBeside ? QRectF(left, room.bottom() - side, side, side)
                                        : QRectF());
    return overviewBeside || magnifierBeside ? room.adjusted(0, 0, -side - em(1.2), 0) : room;
}

bool Insets::placeOverviewInCorner(const Viewport& plane, const Occupancy& occupancy) {
    overview_.setFrame(emptiestOverviewCorner(plane, occupancy));
    overviewLasts_ = true;
    return rowsUnder(overview_.frame(), occupancy) == 0;
}

QRectF Insets::magnifierCorner(const Viewport& plane, const Occupancy& occupancy,
                               const PlaneContent& content) const {
    if (content.hurried || !Magnifier::isUseful(plane, occupancy, content)) return {};
    QList<QRectF> frames = cornerSquares(plane, {0.52, 0.45, 0.38, 0.32});
    // It stays where it is for as long as it can.
    if (!magnifier_.frame().isEmpty()) frames.prepend(magnifier_.frame());
    for (const QRectF& frame : frames)
        if (rowsUnder(frame, occupancy) == 0 && !frame.intersects(overview_.frame()) &&
            !coversLine(frame, plane, content))
            return frame;
    return {};
}

void Insets::follow(const Viewport& plane, const Occupancy& occupancy, const PlaneContent& content,
                    const Framing& framing) {
    if (!overviewLasts_ && !content.hurried)
        overview_.setFrame(losesLine(plane, content) ? emptiestOverviewCorner(plane, occupancy)
                                                     : QRectF());
    if (magnifying_ == Magnifying::WhenUseful)
        magnifier_.setFrame(magnifierCorner(plane, occupancy, content));
    overview_.aim(framing, content);
    magnifier_.aim(plane, occupancy, content);
}

void Insets::paint(QPainter& painter, const Viewport& plane, const PlaneContent& content) {
    magnifier_.paint(painter, plane, content);
    overview_.paint(painter, content);
}

}  // namespace plab
