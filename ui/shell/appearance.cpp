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
    // The bars need this many text heights across, so the text stops growing there.
    const int largest = std::max(usual, window.width() / (presenting ? 48 : 72));
    const int pixels = std::min(largest, qRound(usual * std::pow(1.08, steps)));
    return {.dark = preferences->dark,
            .presenting = presenting,
            .narrow = window.width() < 72 * pixels,
            .textPixels = pixels};
}

}  // namespace plab
