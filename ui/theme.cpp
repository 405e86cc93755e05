#include "ui/theme.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QToolTip>
#include <QWidget>

#include "ui/style.h"

namespace plab {
namespace {

Theme currentTheme;
Watched themeSignal;
bool plainGlyphs = false;
const auto unshaped = QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping);

void announceTheme() {
    // Qt only queues a new font. Until it came, sizes would mix the old text with new margins.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
    emit themeSignal.changed();
}

void usePlainGlyphs(bool plain) {
    plainGlyphs = plain;
    QApplication::setFont(textFont());
    announceTheme();
}

QPalette themePalette() {
    const Colours& c = colours();
    QPalette palette(c.text, c.card, c.card, c.border, c.border, c.text, c.text, c.card, c.card);
    palette.setColor(QPalette::AlternateBase, c.page);
    palette.setColor(QPalette::Highlight, c.accentWash);
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::ToolTipBase, c.text);
    palette.setColor(QPalette::ToolTipText, c.card);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Disabled, QPalette::Text, c.muted);
    return palette;
}

}  // namespace

const Theme& theme() {
    return currentTheme;
}

const Colours& colours() {
    // clang-format off
    static const Colours light{
        0xf3f4f6, 0xffffff, 0xd5d9e0, 0xe8eaee, 0xe0e3e8,
        0x111827, 0x4b5563,
        0x4338ca, 0xffffff, 0xe0e7ff,
        0xc2185b, 0x0f766e, 0xad4e08,
        {0x4338ca, 0xad4e08, 0x0369a1, 0x86198f, 0x4d7c0f}};
    static const Colours dark{
        0x0b0f19, 0x161c2a, 0x374151, 0x283042, 0x374151,
        0xf3f4f6, 0xb6bdc9,
        0xa5b4fc, 0x0b0f19, 0x2e3565,
        0xff7fb0, 0x3ddbc6, 0xfbbf24,
        {0xa5b4fc, 0xfbbf24, 0x7dd3fc, 0xf0abfc, 0xbef264}};
    // clang-format on
    return currentTheme.dark ? dark : light;
}

void loadPackagedFonts() {
    // The package for Windows brings its fonts in this folder.
    const QDir fonts(QApplication::applicationDirPath() + "/fonts");
    for (const QString& name : fonts.entryList(QDir::Files))
        QFontDatabase::addApplicationFont(fonts.filePath(name));
}

void applyTheme(const Theme& next) {
    const bool isFirst = !qApp->findChild<QProxyStyle*>({}, Qt::FindDirectChildrenOnly);
    const Theme before = std::exchange(currentTheme, next);
    if (next == before && !isFirst) return;
    if (isFirst) {
        QApplication::setStyle(new LabStyle);
        loadPackagedFonts();
    }
    if (isFirst || next.textPixels != before.textPixels) QApplication::setFont(textFont());
    if (isFirst || next.dark != before.dark) {
        QApplication::setPalette(themePalette());
        QToolTip::setPalette(themePalette());
    }
    announceTheme();
}

PlainGlyphs::PlainGlyphs() {
    usePlainGlyphs(true);
}

PlainGlyphs::~PlainGlyphs() {
    usePlainGlyphs(false);
}

const Watched& themeChanges() {
    return themeSignal;
}

QColor sideTint(int label) {
    return withAlpha(colours().ofClass(label), theme().dark ? 0.13 : 0.08);
}

double heightOf(TextSize size) {
    // On a projector nothing is small, and sums stand out more.
    constexpr std::array working{0.95, 1.0, 1.15, 1.5};
    constexpr std::array projected{1.0, 1.0, 1.3, 1.5};
    return (theme().presenting ? projected : working)[std::to_underlying(size)];
}

double largestScale(double most, const std::function<bool(double)>& fits) {
    // There are few, so that texts of nearly the same length are set alike.
    for (const double scale : {1.6, 1.4, 1.25, 1.1, 1.0, 0.93, 0.86, 0.8})
        if (scale <= most && fits(scale)) return scale;
    return 0;
}

QFont textFont(TextSize size, bool bold, double scale) {
    QFont font("Inter");
    font.setPixelSize(em(std::max(heightOf(size) * scale, std::min(heightOf(size), 1.0))));
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(plainGlyphs ? unshaped : QFont::NoSubpixelAntialias);
    return font;
}

QFont quickFont(QFont font, const QString& text) {
    const auto standsAlone = [](QChar letter) {
        const QChar::Script script = letter.script();
        return script == QChar::Script_Common || script == QChar::Script_Latin ||
               script == QChar::Script_Greek || script == QChar::Script_Cyrillic ||
               script == QChar::Script_Han;
    };
    font.setStyleStrategy(std::ranges::all_of(text, standsAlone) ? unshaped
                                                                 : QFont::NoSubpixelAntialias);
    return font;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

}  // namespace plab
