#include "ui/plots/plane/occupancy.h"

namespace plab {

Occupancy::Occupancy(const RowLayer& layer) : pixels_(layer.viewport().pixels) {
    const auto count = [this](QPointF pixel, int rows) {
        const QPoint cell = cellOf(pixel);
        sums_[cell.y() + 1][cell.x() + 1] += rows;
    };
    for (const Count row : layer.markers())
        count(layer.viewport().toPixel(pointOf(layer.rows(), row)), 1);
    for (const RowLayer::Patch& patch : layer.patches())
        count(layer.areaOf(patch).center(), patch.rows);
    for (int y = 1; y <= side; ++y)
        for (int x = 1; x <= side; ++x)
            sums_[y][x] += sums_[y - 1][x] + sums_[y][x - 1] - sums_[y - 1][x - 1];
}

QPoint Occupancy::cellOf(QPointF pixel) const {
    const auto index = [](double share) {
        return share > 0 ? static_cast<int>(std::min(share * side, side - 1.0)) : 0;
    };
    return {index((pixel.x() - pixels_.left()) / pixels_.width()),
            index((pixel.y() - pixels_.top()) / pixels_.height())};
}

Count Occupancy::rowsIn(const QRectF& area) const {
    const QPoint low = cellOf(area.topLeft());
    const QPoint high = cellOf(area.bottomRight()) + QPoint(1, 1);
    return sums_[high.y()][high.x()] - sums_[low.y()][high.x()] - sums_[high.y()][low.x()] +
           sums_[low.y()][low.x()];
}

QRectF Occupancy::mostCrowded(double squareSide) const {
    const QSizeF room = pixels_.size() - QSizeF(squareSide, squareSide);
    QRectF best;
    Count most = -1;
    for (int y = side; y >= 0; --y)
        for (int x = 0; x <= side; ++x) {
            const QRectF square(pixels_.left() + room.width() * x / side,
                                pixels_.top() + room.height() * y / side, squareSide, squareSide);
            if (const Count rows = rowsIn(square); rows > most) {
                most = rows;
                best = square;
            }
        }
    return best;
}

}  // namespace plab
