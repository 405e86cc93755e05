#pragma once

#include <QColor>
#include <functional>

#include "ui/plots/viewport.h"
#include "ui/text/prose.h"

class QPainter;

namespace plab {

struct DrawnLine {
    Line line;
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;
    /// In text heights.
    double width = 0.2;
    /// Written beside the line, or at the tip of its arrow.
    QString label;
    /// The weight arrow, which points to the positive side.
    bool arrow = false;
    /// The user can shift the line, and turn it by its arrow.
    bool draggable = false;
    /// +1 or −1 puts the label on that side of the line, and 0 on the line.
    int labelSide = 0;
};

/// A row that is singled out with a ring.
struct Spotlight {
    Count row = 0;
    QList<Span> caption;
    /// From 0 to 1 as the ring closes in on the row.
    double arrival = 1;
};

/// All that a plane shows. A page builds one from its state for each frame.
struct PlaneScene {
    DataPtr data;
    /// Tints and names the two sides of this line. Ties matter only where there is no line.
    std::optional<Line> sides;
    Tie tie = Tie::Positive;
    /// Painted below the lines, in the plane and again in the magnifier. Keep fills translucent,
    /// since the rows lie beneath.
    std::function<void(QPainter&, const Viewport&)> underlay;
    std::vector<DrawnLine> lines;
    /// The rows to ring as wrong.
    std::function<bool(Count row)> isWrong;
    std::vector<Spotlight> spotlights;
    /// The magnifier follows the first spotlight and not the most crowded spot.
    bool follow = false;
};

}  // namespace plab
