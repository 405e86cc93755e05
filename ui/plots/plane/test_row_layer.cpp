#include "ui/plots/plane/test_row_layer.h"

namespace plab {

void TestRowLayer::show(const Viewport& viewport, const DataPtr& rows) {
    rows_.clear();
    markers_.clear();
    if (!rows) return;
    markerSize_ = markerSize(*rows);
    for (Count row = 0; row < rows->size(); row += 1 + rows->size() / mostMarkers) {
        const QPointF point = pointOf(*rows, row);
        if (!viewport.region.contains(point)) continue;
        rows_.push_back(row);
        markers_.push_back({viewport.toPixel(point), rows->label(row)});
    }
}

void TestRowLayer::paint(QPainter& painter) const {
    if (!markers_.empty()) paintTestMarkers(painter, markers_, markerSize_);
}

void TestRowLayer::paintWrong(QPainter& painter, const std::function<bool(Count)>& isWrong) const {
    std::vector<PlacedMarker> wrong;
    for (std::size_t index = 0; isWrong && index < rows_.size(); ++index)
        if (isWrong(rows_[index])) wrong.push_back(markers_[index]);
    if (!wrong.empty()) paintWrongCrosses(painter, wrong, markerSize_);
}

}  // namespace plab
