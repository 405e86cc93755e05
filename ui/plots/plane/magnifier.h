#pragma once

#include <QCoreApplication>

#include "ui/plots/plane/occupancy.h"
#include "ui/plots/plane/plane_content.h"

namespace plab {

/// A close-up of the current row, or of the most crowded spot while there is none.
class Magnifier {
    Q_DECLARE_TR_FUNCTIONS(Magnifier)

public:
    /// Whether the marked row is lost among its neighbours on the plane.
    static bool isUseful(const Viewport& plane, const Occupancy& occupancy,
                         const PlaneContent& content);

    /// An empty frame hides it.
    void setFrame(const QRectF& frame) { viewport_.pixels = frame; }
    const QRectF& frame() const { return viewport_.pixels; }
    const Viewport& viewport() const { return viewport_; }

    /// Looks at the marked row, gliding there as its ring closes.
    void aim(const Viewport& plane, const Occupancy& occupancy, const PlaneContent& content);
    void paint(QPainter& painter, const Viewport& plane, const PlaneContent& content);

private:
    void paintLeader(QPainter& painter, const Viewport& plane) const;

    Viewport viewport_;
    RowLayer rows_;
    std::optional<Count> row_;
    std::optional<Region> glideFrom_;
};

}  // namespace plab
