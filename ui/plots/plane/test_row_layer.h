#pragma once

#include <functional>

#include "ui/plots/row_painter.h"

namespace plab {

/// The test rows that a plane shows: all of those in view, or an even sample if they are many.
class TestRowLayer {
public:
    static constexpr Count mostMarkers = 2000;

    /// `rows` may be null.
    void show(const Viewport& viewport, const DataPtr& rows);
    const std::vector<PlacedMarker>& markers() const { return markers_; }

    void paint(QPainter& painter) const;
    void paintWrong(QPainter& painter, const std::function<bool(Count)>& isWrong) const;

private:
    std::vector<Count> rows_;
    std::vector<PlacedMarker> markers_;
    double markerSize_ = 0;
};

}  // namespace plab
