#pragma once

#include <QSet>

class QWidget;

namespace plab {

/// The parts of a page that presenting, or a scene, can put away.
enum class View { Controls, Buttons, Timeline, Words, Step, Chart, Outcome, Introduction };

/// From now on the widget shows only while its view is not hidden. Returns the widget.
QWidget* markView(View view, QWidget* widget);

void hideViews(const QSet<View>& views);

inline std::size_t qHash(View view, std::size_t seed = 0) {
    return static_cast<std::size_t>(view) + seed;
}

}  // namespace plab
