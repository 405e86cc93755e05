#pragma once

#include <QColor>
#include <QFont>
#include <array>
#include <functional>

class QObject;
class QWidget;

namespace plab {

/// Colours by role. Every colour used for text has a contrast of 4.5:1 on `card` and `page`.
struct Colours {
    QColor page, card, border, grid, track;
    QColor text, muted;
    QColor accent, onAccent, accentWash;
    QColor positive, negative, warning;
    /// For lines that must be told apart, beside `text`.
    std::array<QColor, 5> series;

    QColor ofClass(int label) const { return label > 0 ? positive : negative; }
};

struct Theme {
    bool dark = false;
    /// For a projector: no borders, and no text smaller than ordinary text.
    bool presenting = false;
    /// The window is too few text heights wide for the columns' usual widths.
    bool narrow = false;
    /// The height of ordinary text. Every other size is a multiple of it.
    int textPixels = 14;

    bool operator==(const Theme&) const = default;
};

const Theme& theme();
const Colours& colours();
/// `applyTheme` calls it too.
void loadPackagedFonts();
void applyTheme(QWidget& window, const Theme& next);

/// Calls `restyle` now and after every change of theme, for as long as `owner` lives.
void whenThemed(QObject* owner, const std::function<void()>& restyle);

/// A length in text heights, as pixels.
inline int em(double heights) {
    return qRound(heights * theme().textPixels);
}

/// The translucent wash over the places where that label is the answer.
QColor sideTint(int label);

QFont textFont(double size = 1, bool bold = false);
/// The font without shaping, unless the text's letters join or combine. Shaping would take a third
/// of a frame.
QFont quickFont(QFont font, const QString& text);
QColor withAlpha(QColor colour, double alpha);

}  // namespace plab
