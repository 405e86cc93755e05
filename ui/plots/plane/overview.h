#pragma once

#include <QCoreApplication>

#include "ui/plots/framing.h"
#include "ui/plots/plane/plane_content.h"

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

    /// Shows the framing's region, or a wider one if the current line misses that too.
    void aim(const Framing& framing, const PlaneContent& content);
    void paint(QPainter& painter, const PlaneContent& content) const;

private:
    Viewport viewport_;
};

}  // namespace plab
