#pragma once

#include <QCoreApplication>

#include "ui/plots/occupancy.h"
#include "ui/plots/plane_scene.h"

namespace plab {

/// A close-up of the current row, or of the most crowded spot while there is none.
class Magnifier {
    Q_DECLARE_TR_FUNCTIONS(Magnifier)

public:
    /// Finds a corner of the plane that hides no row. Returns whether there is one.
    bool placeInCorner(const Viewport& plane, const Occupancy& occupancy);
    /// Takes the right-hand part of the room, and returns what is left for the plane.
    QRectF placeBeside(const QRectF& room);
    void hide() { frame_ = {}; }

    /// Empty while hidden.
    const QRectF& frame() const { return frame_; }
    const Viewport& viewport() const { return viewport_; }

    /// Looks at the scene's row, gliding there as its spotlight arrives.
    void aim(const Viewport& plane, const Occupancy& occupancy, const PlaneScene& scene);
    void paint(QPainter& painter, const Viewport& plane, const PlaneScene& scene);

private:
    QRectF frame_;
    Viewport viewport_;
    RowLayer rows_;
    std::optional<Count> row_;
    Region glideFrom_;
};

}  // namespace plab
