#include "ui/pages/why/mapped_boundary.h"

#include <QPainter>

#include "ui/theme.h"

namespace plab {
namespace {

struct GridNode {
    QPointF pixel;
    /// NaN where the map is undefined.
    double z = 0;
};

/// Marching squares: joins the places where z changes sign along a cell's edges.
void traceCell(const std::array<GridNode, 4>& corners, QList<QPointF>& ends) {
    if (!std::ranges::all_of(corners, [](const GridNode& node) { return std::isfinite(node.z); }))
        return;
    for (int edge = 0; edge < 4; ++edge) {
        const GridNode& from = corners[edge];
        const GridNode& to = corners[(edge + 1) % 4];
        if ((from.z > 0) != (to.z > 0))
            ends << from.pixel + (to.pixel - from.pixel) * (from.z / (from.z - to.z));
    }
}

}  // namespace

void paintMappedBoundary(QPainter& painter, const Viewport& viewport, const MappedData& mapped,
                         const Line& line, Tie tie) {
    constexpr int cell = 5;
    const QPointF origin = viewport.pixels.topLeft();
    QImage tints(qCeil(viewport.pixels.width() / cell) + 1,
                 qCeil(viewport.pixels.height() / cell) + 1, QImage::Format_ARGB32_Premultiplied);
    const auto tintOf = [](int label) {
        return qPremultiply(withAlpha(colours().ofClass(label), sideTint()).rgba());
    };
    const QRgb positive = tintOf(1);
    const QRgb negative = tintOf(-1);
    std::vector<GridNode> above(tints.width());
    std::vector<GridNode> nodes(tints.width());
    QList<QPointF> ends;
    for (int row = 0; row < tints.height(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(tints.scanLine(row));
        for (int column = 0; column < tints.width(); ++column) {
            const QPointF pixel = origin + QPointF(column, row) * cell;
            const QPointF point = viewport.toData(pixel);
            const auto image = mapped.mapPoint({point.x(), point.y()});
            const double z = image ? line.at({image->x, image->y}) : std::nan("");
            nodes[column] = {pixel, z};
            pixels[column] = !image ? 0 : answerFor(z, tie) > 0 ? positive : negative;
            if (row > 0 && column > 0)
                traceCell({above[column - 1], above[column], nodes[column], nodes[column - 1]},
                          ends);
        }
        std::swap(above, nodes);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(origin - QPointF(cell, cell) / 2, tints.size() * cell), tints);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().text, em(0.2), Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(ends);
}

}  // namespace plab
