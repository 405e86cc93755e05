#pragma once

#include <QSet>
#include <functional>

#include "ui/watched.h"

class QObject;
class QWidget;

namespace plab {

/// The parts of a page that presenting, or a scene, can put away.
enum class PagePart {
    Controls,
    Buttons,
    Timeline,
    Words,
    Step,
    Chart,
    Outcome,
    Line,
    Planes,
    Drawing,
    /// No scene holds these two. A lesson always hides the first. Presenting always hides the
    /// second, which is what a lecturer would say aloud.
    Introduction,
    Details,
};

/// From now on the widget shows only while its part is not hidden. Returns the widget.
QWidget* markPart(PagePart part, QWidget* widget);

void hideParts(const QSet<PagePart>& parts);
bool isPartHidden(PagePart part);
const Watched& partChanges();

inline std::size_t qHash(PagePart part, std::size_t seed = 0) {
    return static_cast<std::size_t>(part) + seed;
}

}  // namespace plab
