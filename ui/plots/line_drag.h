#pragma once

#include "ui/plots/viewport.h"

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

}  // namespace plab
