#include "ui/plots/plane/dragging.h"

#include "core/decimal.h"

namespace plab {
namespace {

/// To two decimals like the sliders, or finer where that would make the line jump.
double snap(double value, double visibleChange) {
    const double needed = -std::floor(std::log10(visibleChange));
    return roundToPlaces(value, static_cast<int>(std::clamp(needed, 2.0, 12.0)));
}

}  // namespace

Line LineDrag::follow(const Viewport& viewport, QPointF pointer) const {
    const double width = viewport.region.x.length();
    const double height = viewport.region.y.length();
    // How much z changes across the view. A turn keeps it, and so keeps the weights' size.
    const double steepness = std::hypot(grabbed.w1 * width, grabbed.w2 * height);
    Line line = grabbed;
    if (!pivot) {
        line.b -= grabbed.at(viewport.toData(pointer)) - grabbed.at(viewport.toData(pressedAt));
    } else if (const QPointF way = pointer - *pivot; !way.isNull()) {
        const double perPixelX = width / viewport.pixels.width();
        const double perPixelY = height / viewport.pixels.height();
        const double scale = std::hypot(grabbed.w1 * perPixelX, grabbed.w2 * perPixelY) /
                             std::hypot(way.x(), way.y());
        line = {snap(scale * way.x() / perPixelX, steepness / width / 30),
                snap(-scale * way.y() / perPixelY, steepness / height / 30), 0};
        line.b = -line.at(viewport.toData(*pivot));
    }
    line.b = snap(line.b, steepness / 200);
    return line;
}

}  // namespace plab
