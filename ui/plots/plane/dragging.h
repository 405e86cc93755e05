#pragma once

#include <QPoint>
#include <algorithm>
#include <cmath>

#include "core/decimal.h"
#include "ui/plots/viewport.h"
#include "ui/theme.h"

namespace plab {

/// One drag of a line: by its body it shifts, and by its arrow it turns about the arrow's foot.
struct LineDrag {
    int index = 0;
    Line grabbed;
    /// In pixels.
    QPointF pressedAt;
    std::optional<QPointF> pivot;

    /// The line under the pointer, rounded to short decimals so that it can be worked by hand.
    Line follow(const Viewport& viewport, QPointF pointer) const;
};

/// For each axis, the fewest decimal places that reach within a few pixels of any spot.
inline QPoint placesIn(const Viewport& view) {
    const auto places = [](Interval range, double pixels) {
        const double needed = std::ceil(-std::log10(range.length() / pixels * em(0.45)));
        return static_cast<int>(std::clamp<double>(needed, -maxDecimals, maxDecimals));
    };
    return {places(view.region.x, view.pixels.width()),
            places(view.region.y, view.pixels.height())};
}

inline QPointF snapped(QPointF point, QPoint places) {
    return {roundToPlaces(point.x(), places.x()), roundToPlaces(point.y(), places.y())};
}

}  // namespace plab
