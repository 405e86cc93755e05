#include "ui/plots/plane/boundary_painter.h"

#include <QPaintEngine>
#include <QPainter>
#include <algorithm>

#include "ui/theme.h"

namespace plab {

void fillInBands(QPainter& painter, const QPolygonF& convex) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return painter.drawConvexPolygon(convex);
    const double height = std::max(1.0, std::floor(90 / painter.deviceTransform().m22()));
    QPolygonF rest = convex;
    for (double cut = std::floor(convex.boundingRect().top()) + height; rest.size() > 2;
         cut += height) {
        painter.drawConvexPolygon(positivePart(rest, {0, -1, cut}));
        rest = positivePart(rest, {0, 1, -cut});
    }
}

BoundaryPainter::BoundaryPainter(QPainter& painter, const Viewport& viewport,
                                 const PlaneContent& content)
    : painter_(painter), viewport_(viewport), content_(content) {
    if (!content.curvedBy) return;
    mappedGrid_ = CurvedBoundary::gridPoints(viewport);
    // Two negative numbers have a ratio too, but among prices that part of the picture only
    // puzzles.
    const bool onlyPositive = content.curvedBy->map() == FeatureMap::LogRatio &&
                              content.curvedBy->original()->range(0).low >= 0;
    const PlanePoint nowhere{std::nan(""), 0};
    for (PlanePoint& point : mappedGrid_)
        point = onlyPositive && point.x < 0 ? nowhere
                                            : content.curvedBy->mapPoint(point).value_or(nowhere);
}

CurvedBoundary BoundaryPainter::curveOf(const Line& line) const {
    std::vector<double> z(mappedGrid_.size());
    std::ranges::transform(mappedGrid_, z.begin(),
                           [&](PlanePoint point) { return line.at({point.x, point.y}); });
    return {viewport_, content_.tie, std::move(z)};
}

QList<QLineF> BoundaryPainter::piecesOf(const Line& line) const {
    if (content_.curvedBy) return curveOf(line).pieces();
    const auto visible = viewport_.visiblePart(line);
    return visible ? QList{*visible} : QList<QLineF>();
}

QPolygonF BoundaryPainter::side(int label) const {
    if (!content_.sides || content_.curvedBy) return {};
    const Line& line = *content_.sides;
    if (line.exists()) return viewport_.positiveSide(label > 0 ? line : line.flipped());
    return answerFor(line.b, content_.tie) == label ? viewport_.toPixels(viewport_.region.corners())
                                                    : QPolygonF();
}

void BoundaryPainter::paintSides() {
    if (!content_.sides) return;
    if (content_.curvedBy) return curveOf(*content_.sides).paintSides(painter_);
    // The line covers the seam, and antialiasing would double the cost.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.setPen(Qt::NoPen);
    for (const int label : {1, -1}) {
        painter_.setBrush(sideTint(label));
        fillInBands(painter_, side(label));
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void BoundaryPainter::paintFan() {
    // A curve costs as much as twenty straight lines, and a thick line as much as ten thin ones.
    constexpr Count mostCurves = 24;
    constexpr Count mostThickLines = 8;
    const std::vector<Line>& lines = content_.fan.lines;
    const Count stride = content_.curvedBy ? 1 + std::ssize(lines) / mostCurves : 1;
    QList<QLineF> pieces;
    for (Count index = 0; index < std::ssize(lines); index += stride)
        pieces += piecesOf(lines[index]);
    const bool thick = std::ssize(lines) <= mostThickLines && !content_.curvedBy;
    // The more lines there are, the paler each is, so that the rows still show among them.
    const Count drawn = std::ssize(lines) / stride;
    const double strength = std::clamp(5 / std::sqrt(1.0 + drawn), 0.42, 0.8);
    QPen pen(withAlpha(content_.fan.colour, strength), thick ? 0.09 * theme().textPixels : 1);
    pen.setCapStyle(Qt::FlatCap);
    pen.setCosmetic(!thick);
    painter_.setPen(pen);
    painter_.drawLines(pieces);
}

void BoundaryPainter::paintLines() {
    for (const DrawnLine& line : content_.lines) {
        QPen pen(line.colour, line.width * theme().textPixels, line.style, Qt::FlatCap);
        // Each short piece of a curve starts its dashes anew, so they must be shorter than a piece.
        if (content_.curvedBy && line.style != Qt::SolidLine) pen.setDashPattern({1.6, 3});
        if (content_.curvedBy && line.style == Qt::SolidLine) pen.setCapStyle(Qt::SquareCap);
        painter_.setPen(pen);
        painter_.drawLines(piecesOf(line.line));
    }
}

}  // namespace plab
