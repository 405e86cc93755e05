#include "ui/shell/appearance.h"

#include <QtMath>

namespace plab {

Theme themeFor(QSize window, bool presenting, const Preferences& preferences) {
    constexpr double backRowShare = 0.022;
    // A window this small is on a scaled display, where a logical pixel is larger.
    const int smallestWorkingText = std::min({14, window.width() / 73, window.height() / 45});
    const int usual = presenting ? qCeil(backRowShare * window.height())
                                 : std::max(smallestWorkingText,
                                            std::min(window.width() / 100, window.height() / 55));
    const int steps = presenting ? preferences->presentingTextSteps : preferences->textSteps;
    // Any larger, and the bars or the plane would have no room.
    const int largest = presenting ? usual * 5 / 4 : std::max(usual, window.width() / 72);
    const int pixels = std::min(largest, qRound(usual * std::pow(1.08, steps)));
    return {.dark = preferences->dark,
            .presenting = presenting,
            .narrow = window.width() < 72 * pixels,
            .textPixels = pixels};
}

}  // namespace plab
