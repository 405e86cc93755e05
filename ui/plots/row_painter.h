#pragma once

#include <functional>

#include "ui/plots/viewport.h"

class QPainter;

namespace plab {

/// The diameter of a row's marker in pixels: the fewer the rows, the larger.
double markerSize(const Dataset& data);

/// A triangle for +1 and a disc for −1, so that nothing depends on colour alone.
void paintMarker(QPainter& painter, QPointF centre, int label, double size);

void paintRows(QPainter& painter, const Viewport& viewport, const Dataset& data, double size);

void paintWrongRings(QPainter& painter, const Viewport& viewport, const Dataset& data, double size,
                     const std::function<bool(Count)>& isWrong);

/// Points from the edge of the view towards each row outside it, and returns their number.
Count paintRowsOutside(QPainter& painter, const Viewport& viewport, const Dataset& data);

/// The row nearest to a pixel, within `reach` pixels.
std::optional<Count> rowNear(const Viewport& viewport, const Dataset& data, QPointF pixel,
                             double reach);

}  // namespace plab
