#pragma once

#include "ui/plots/plane/magnifier.h"
#include "ui/plots/plane/overview.h"

namespace plab {

enum class Magnifying { WhenUseful, Always, Never };

/// Decides when and where a plane shows its magnifier and its overview. One that is always there
/// may take room from the plane. One that comes and goes uses a corner, so that the plane holds
/// still.
class Insets {
public:
    Magnifying magnifying() const { return magnifying_; }
    void setMagnifying(Magnifying magnifying) { magnifying_ = magnifying; }
    const Magnifier& magnifier() const { return magnifier_; }
    const Overview& overview() const { return overview_; }
    /// Those on show.
    QList<QRectF> frames() const;

    /// Starts a layout. Returns the room that is left for the plane.
    QRectF takeRoom(const QRectF& room, bool overviewBeside);
    /// Puts a lasting overview in a corner that has no rows. Returns false if there is none.
    bool placeOverviewInCorner(const Viewport& plane, const Occupancy& occupancy);
    /// Shows, hides, moves and aims the insets for one frame.
    void follow(const Viewport& plane, const Occupancy& occupancy, const PlaneContent& content,
                const Framing& framing);
    void paint(QPainter& painter, const Viewport& plane, const PlaneContent& content);

private:
    QRectF magnifierCorner(const Viewport& plane, const Occupancy& occupancy,
                           const PlaneContent& content) const;

    Magnifying magnifying_ = Magnifying::WhenUseful;
    Magnifier magnifier_;
    Overview overview_;
    bool overviewLasts_ = false;
};

}  // namespace plab
