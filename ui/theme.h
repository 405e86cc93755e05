#pragma once

#include <QColor>
#include <QFont>
#include <array>
#include <functional>

#include "ui/watched.h"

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

    /// How far text may be enlarged into spare room.
    double mostScale() const { return presenting ? 1.6 : 1; }
    bool operator==(const Theme&) const = default;
};

const Theme& theme();
const Colours& colours();
/// `applyTheme` calls it too.
void loadPackagedFonts();
void applyTheme(const Theme& next);

const Watched& themeChanges();

/// A length in text heights, as pixels.
inline int em(double heights) {
    return qRound(heights * theme().textPixels);
}

/// What lies behind the cards.
inline QColor backdrop() {
    return theme().presenting ? colours().card : colours().page;
}

/// The translucent wash over the places where that label is the answer.
QColor sideTint(int label);

enum class TextSize {
    /// For the numbers on an axis.
    Small,
    Body,
    /// For sums and for a card's main figure.
    Large,
    Title,
};
/// In text heights.
double heightOf(TextSize size);

/// The one rule that fits text: a whole card or table is set at the largest scale, up to `most`, at
/// which it `fits`. If none does, the scale is 0.
double largestScale(double most, const std::function<bool(double scale)>& fits);

/// No scale makes text smaller than ordinary text.
QFont textFont(TextSize size = TextSize::Body, bool bold = false, double scale = 1);
/// The font without shaping, unless the text's letters join or combine. Shaping would take a third
/// of a frame.
QFont quickFont(QFont font, const QString& text);
QColor withAlpha(QColor colour, double alpha);

/// Beside a digit, Inter swaps −, = and others for raised shapes, which a PDF cannot give back as
/// text. While this object lives, text keeps its plain shapes.
class PlainGlyphs {
public:
    PlainGlyphs();
    ~PlainGlyphs();
    Q_DISABLE_COPY_MOVE(PlainGlyphs)
};

}  // namespace plab
