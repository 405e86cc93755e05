#pragma once

#include <QProxyStyle>

namespace plab {

/// The kinds of push button. `withLook` gives a button one.
enum class Look {
    Plain,
    /// The one filled button of a screen.
    Primary,
    Tab,
    /// It opens a menu.
    Menu,
    Quiet,
    /// For several in a narrow column.
    Tight,
    /// It unfolds what is below it.
    Fold,
};

/// Fills a rounded rectangle, and gives it a border one pixel wide. Either colour may be
/// transparent.
void paintPanel(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border);

/// Draws Qt's controls in the theme. A style sheet could do the same, but Qt would then restyle
/// every widget at each change of theme or text size, which takes two frames.
class LabStyle : public QProxyStyle {
public:
    LabStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
};

}  // namespace plab
