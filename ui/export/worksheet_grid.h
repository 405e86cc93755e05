#pragma once

#include "ui/plots/viewport.h"

class QPainter;

namespace plab {

/// A grid to draw on, with the rows numbered: a filled triangle for +1 and an open circle for −1.
/// A neuron's line gets an arrow to its positive side.
void paintWorksheetGrid(QPainter& painter, const QRectF& area, const Dataset& data,
                        const std::optional<Neuron>& line);

/// For a painter that works in points. Text that is too large for its area is made smaller.
void printText(QPainter& painter, const QRectF& area, int flags, const QString& text, double points,
               bool bold = false);

}  // namespace plab
