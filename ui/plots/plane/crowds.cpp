#include "ui/plots/plane/crowds.h"

#include <algorithm>

namespace plab {

Crowds::Crowds(const Viewport& viewport, const Dataset& data, std::span<const Count> rows,
               double markerSize)
    : viewport_(viewport),
      data_(data),
      cellSide_(1.5 * markerSize),
      stride_(static_cast<int>(viewport.pixels.width() / cellSide_) + 4) {
    constexpr int mostLoneRows = 4;
    if (std::ssize(rows) <= mostLoneRows) {
        lone_.assign(rows.begin(), rows.end());
        return;
    }
    // The grid has an empty border, so that every row's cell has eight neighbours.
    const auto cells =
        stride_ * (static_cast<std::size_t>(viewport.pixels.height() / cellSide_) + 4);
    std::vector<int> rowsPerCell(cells);
    crowdedPerCell_.resize(cells);
    for (const Count row : rows) ++rowsPerCell[cellOf(row)];
    for (const Count row : rows) {
        const int cell = cellOf(row);
        const bool isCrowded = around(rowsPerCell, cell) > mostLoneRows;
        (isCrowded ? crowded_ : lone_).push_back(row);
        crowdedPerCell_[cell] += isCrowded;
    }
}

std::vector<Count> Crowds::touching(std::span<const Count> rows) const {
    std::vector<Count> found;
    if (crowded_.empty()) return found;
    std::ranges::copy_if(rows, std::back_inserter(found),
                         [this](Count row) { return around(crowdedPerCell_, cellOf(row)) > 0; });
    return found;
}

int Crowds::cellOf(Count row) const {
    const QPointF offset = viewport_.toPixel(pointOf(data_, row)) - viewport_.pixels.topLeft();
    const auto index = [this](double pixels, double most) {
        return static_cast<int>(std::clamp(pixels, 0.0, most) / cellSide_) + 1;
    };
    return index(offset.y(), viewport_.pixels.height()) * stride_ +
           index(offset.x(), viewport_.pixels.width());
}

int Crowds::around(const std::vector<int>& counts, int cell) const {
    int sum = 0;
    for (const int middle : {cell - stride_, cell, cell + stride_})
        sum += counts[middle - 1] + counts[middle] + counts[middle + 1];
    return sum;
}

}  // namespace plab
