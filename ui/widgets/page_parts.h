#pragma once

#include <QSet>
#include <functional>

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
    /// No scene holds this one, since a lesson always hides it.
    Introduction
};

/// From now on the widget shows only while its part is not hidden. Returns the widget.
QWidget* markPart(PagePart part, QWidget* widget);

void hideParts(const QSet<PagePart>& parts);
bool isPartHidden(PagePart part);
/// Calls `refresh` after each change of the hidden parts, for as long as `owner` lives.
void whenPartsChange(QObject* owner, const std::function<void()>& refresh);

inline std::size_t qHash(PagePart part, std::size_t seed = 0) {
    return static_cast<std::size_t>(part) + seed;
}

}  // namespace plab
