#include "ui/theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPointer>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QWidget>

namespace plab {
namespace {

Theme currentTheme;
std::vector<std::pair<QPointer<QObject>, std::function<void()>>> themeListeners;

class LabStyle : public QProxyStyle {
public:
    LabStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
        if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        if (metric == PM_LayoutHorizontalSpacing || metric == PM_LayoutVerticalSpacing)
            return em(0.45);
        if (metric == PM_ButtonIconSize || metric == PM_SmallIconSize) return em(1.1);
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
};

/// The style sheet names colours as `$role`, and lengths as `1.5em`.
QString styleSheet() {
    QFile file(":/theme/style.qss");
    if (!file.open(QIODevice::ReadOnly)) qFatal("The style sheet was not compiled in");
    QString sheet = QString::fromUtf8(file.readAll());
    if (theme().presenting)
        sheet += "QMainWindow { background: $card; } #card { border: none; padding: 0 0.3em; }";
    const Colours& c = colours();
    const std::initializer_list<std::pair<const char*, QColor>> roles{
        {"$page", c.page},     {"$card", c.card},         {"$border", c.border},
        {"$track", c.track},   {"$text", c.text},         {"$muted", c.muted},
        {"$accent", c.accent}, {"$onAccent", c.onAccent}, {"$wash", c.accentWash}};
    for (const auto& [role, colour] : roles) sheet.replace(role, colour.name());
    // The slider's handle is round only if its sizes agree to the pixel.
    const int groove = 2 * em(0.16);
    const int radius = em(0.56);
    sheet.replace("$groove", QString::number(groove) + "px")
        .replace("$overhang", QString::number(groove / 2 - radius) + "px")
        .replace("$knobRadius", QString::number(radius) + "px")
        .replace("$knob", QString::number(2 * radius) + "px");
    static const QRegularExpression length(R"(([\d.]+)em\b)");
    for (auto match = length.match(sheet); match.hasMatch(); match = length.match(sheet))
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString::number(em(match.captured(1).toDouble())) + "px");
    return sheet;
}

QPalette themePalette() {
    const Colours& c = colours();
    QPalette palette(c.text, c.card, c.card, c.border, c.border, c.text, c.text, c.card, c.page);
    palette.setColor(QPalette::AlternateBase, c.page);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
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

void applyTheme(QWidget& window, const Theme& next) {
    if (next == currentTheme && !window.styleSheet().isEmpty()) return;
    currentTheme = next;
    if (!qApp->findChild<QProxyStyle*>()) {
        QApplication::setStyle(new LabStyle);
        loadPackagedFonts();
    }
    QApplication::setFont(textFont());
    QApplication::setPalette(themePalette());
    // On the window, since the application's would restyle a page each time that a part of it is
    // put into another.
    window.setStyleSheet(styleSheet());
    std::erase_if(themeListeners, [](const auto& listener) { return listener.first.isNull(); });
    // A copy, since restyling may make or delete widgets.
    for (const auto& [owner, restyle] : std::vector(themeListeners))
        if (owner) restyle();
}

void whenThemed(QObject* owner, const std::function<void()>& restyle) {
    themeListeners.emplace_back(owner, restyle);
    restyle();
}

QColor sideTint(int label) {
    return withAlpha(colours().ofClass(label), theme().dark ? 0.13 : 0.08);
}

QFont textFont(double size, bool bold) {
    QFont font("Inter");
    font.setPixelSize(em(theme().presenting ? std::max(size, 1.0) : size));
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont quickFont(QFont font, const QString& text) {
    const auto standsAlone = [](QChar letter) {
        const QChar::Script script = letter.script();
        return script == QChar::Script_Common || script == QChar::Script_Latin ||
               script == QChar::Script_Greek || script == QChar::Script_Cyrillic ||
               script == QChar::Script_Han;
    };
    if (std::ranges::all_of(text, standsAlone))
        font.setStyleStrategy(
            QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

}  // namespace plab
