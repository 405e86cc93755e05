#pragma once

#include <QCoreApplication>

#include "ui/plots/framing.h"
#include "ui/plots/plane_scene.h"

namespace plab {

/// A small picture from far enough away to hold the origin, the rows and the line, for when the
/// line misses the plane's own view.
class Overview {
    Q_DECLARE_TR_FUNCTIONS(Overview)

public:
    /// An empty frame hides it.
    void setFrame(const QRectF& frame) { viewport_.pixels = frame; }
    const QRectF& frame() const { return viewport_.pixels; }
    const Viewport& viewport() const { return viewport_; }

    /// Shows the framing's region, or a wider one if the scene's line misses that too.
    void aim(const Framing& framing, const PlaneScene& scene);
    void paint(QPainter& painter, const PlaneScene& scene) const;

private:
    Viewport viewport_;
};

}  // namespace plab
