#pragma once

#include <QIcon>
#include <QPainter>

namespace plab {

enum class Icon { Start, Back, Forward, End, Right, Down, Plus, Minus, Home, Magnifier };

/// Drawn when shown, so that it is sharp at any size and follows the theme.
QIcon icon(Icon which);

void paintIcon(QPainter& painter, Icon which, const QRectF& area, bool enabled = true);

QIcon programIcon();

}  // namespace plab
