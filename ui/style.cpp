#include "ui/style.h"

#include <QPainter>
#include <QStyleOption>
#include <QTableView>
#include <QWidget>

#include "ui/theme.h"

namespace plab {
namespace {

Look lookOf(const QWidget* widget) {
    return widget ? static_cast<Look>(widget->property("look").toInt()) : Look::Plain;
}

/// On each side of a button's text, in text heights.
QSizeF paddingOf(Look look) {
    switch (look) {
    case Look::Tab: return {1, 0.36};
    case Look::Menu: return {0.55, 0.36};
    case Look::Quiet: return {0.35, 0.2};
    case Look::Tight: return {0.3, 0.36};
    case Look::Fold: return {0, 0.2};
    case Look::Plain:
    case Look::Primary: break;
    }
    return {0.7, 0.36};
}

QSize paddedLine(int width, QSizeF padding) {
    return {width + 2 * em(padding.width()) + 2, em(1.3) + 2 * em(padding.height()) + 2};
}

QColor borderOf(const QStyleOption& option) {
    return option.state & QStyle::State_HasFocus ? colours().text : colours().border;
}

struct ButtonColours {
    QColor fill, border, ink;
};

ButtonColours coloursOf(const QStyleOption& option, Look look) {
    const Colours& c = colours();
    const bool on = option.state & (QStyle::State_On | QStyle::State_Sunken);
    const bool hovered = option.state & QStyle::State_MouseOver;
    const bool outlined = look == Look::Plain || look == Look::Tight || look == Look::Primary;
    const QColor none = Qt::transparent;
    if (!(option.state & QStyle::State_Enabled)) return {outlined ? c.page : none, none, c.muted};
    if (look == Look::Primary || (look == Look::Tab && on)) return {c.accent, c.accent, c.onAccent};
    if (outlined) return {on ? c.accentWash : c.card, on || hovered ? c.accent : c.border, c.text};
    const bool muted = (look == Look::Quiet || look == Look::Fold) && !on;
    return {(on || hovered) && look != Look::Fold ? c.accentWash : none, none,
            muted ? c.muted : c.text};
}

void paintBar(QPainter& painter, const QRectF& area, const QColor& colour) {
    const double radius = std::min(area.width(), area.height()) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, radius, radius);
    painter.restore();
}

}  // namespace

void paintPanel(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border) {
    if (fill.alpha() == 0 && border.alpha() == 0) return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), em(0.4), em(0.4));
    painter.restore();
}

void LabStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* table = qobject_cast<QTableView*>(widget)) table->setFrameShape(QFrame::NoFrame);
}

int LabStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                        QStyleHintReturn* data) const {
    if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
    if (hint == SH_Table_GridLineColor) return static_cast<int>(colours().track.rgba());
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

int LabStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                          const QWidget* widget) const {
    switch (metric) {
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return em(0.45);
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
    case PM_SliderLength: return em(1.1);
    case PM_SliderThickness: return em(1.3);
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return em(1);
    case PM_ScrollBarExtent: return em(0.9);
    case PM_ScrollBarSliderMin: return em(2);
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth: return em(0.25);
    case PM_MenuButtonIndicator: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize LabStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                 const QSize& contents, const QWidget* widget) const {
    if (type == CT_PushButton) {
        // Qt measures a button that has only an icon as if it had some text too.
        const auto& button = static_cast<const QStyleOptionButton&>(*option);
        return paddedLine(button.text.isEmpty() ? em(1.3) : contents.width(),
                          paddingOf(lookOf(widget)));
    }
    if (type == CT_ComboBox) return paddedLine(contents.width(), {1.25, 0.36});
    if (type == CT_LineEdit) return paddedLine(contents.width(), {0.35, 0.17});
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (type == CT_ItemViewItem || (item && item->menuItemType != QStyleOptionMenuItem::Separator))
        return {usual.width() + em(0.8), em(1.9)};
    if (type == CT_HeaderSection) return usual + QSize(em(0.4), 0);
    if (type == CT_ProgressBar) return {usual.width(), em(0.45)};
    return usual;
}

QRect LabStyle::subElementRect(SubElement element, const QStyleOption* option,
                               const QWidget* widget) const {
    if (element == SE_LineEditContents) return option->rect.adjusted(em(0.35), 0, -em(0.35), 0);
    if (element == SE_PushButtonContents) return option->rect;
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect LabStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                               SubControl part, const QWidget* widget) const {
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(em(0.7), 0, -em(1.4), 0);
    if (control != CC_ScrollBar) return QProxyStyle::subControlRect(control, option, part, widget);
    // A longer bar is laid out, so that its two arrows fall outside this one.
    auto longer = static_cast<const QStyleOptionSlider&>(*option);
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QSize beyond = longer.orientation == Qt::Horizontal ? QSize(arrow, 0) : QSize(0, arrow);
    longer.rect.setSize(longer.rect.size() + 2 * beyond);
    return QProxyStyle::subControlRect(control, &longer, part, widget)
        .translated(-beyond.width(), -beyond.height());
}

void LabStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                             QPainter* painter, const QWidget* widget) const {
    const Colours& c = colours();
    switch (element) {
    case PE_PanelButtonCommand: {
        const ButtonColours button = coloursOf(*option, lookOf(widget));
        return paintPanel(*painter, option->rect, button.fill,
                          option->state & State_HasFocus ? c.text : button.border);
    }
    case PE_PanelMenu:
        painter->fillRect(option->rect, c.muted);
        return painter->fillRect(option->rect.adjusted(1, 1, -1, -1), c.card);
    case PE_PanelLineEdit: return paintPanel(*painter, option->rect, c.card, borderOf(*option));
    case PE_IndicatorCheckBox: {
        const bool on = option->state & State_On;
        const QColor ink = option->state & State_Enabled ? c.accent : c.muted;
        painter->fillRect(option->rect, option->state & State_HasFocus ? c.text : c.muted);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), on ? ink : c.card);
        painter->save();
        painter->setPen(c.onAccent);
        if (on) painter->drawText(option->rect, Qt::AlignCenter, "✓");
        return painter->restore();
    }
    case PE_Frame:
        painter->setPen(c.border);
        return painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    case PE_FrameFocusRect: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void LabStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                           const QWidget* widget) const {
    const QRect& area = option->rect;
    switch (element) {
    case CE_PushButtonLabel: {
        auto button = static_cast<const QStyleOptionButton&>(*option);
        button.palette.setColor(QPalette::ButtonText, coloursOf(button, lookOf(widget)).ink);
        if (lookOf(widget) == Look::Fold) button.rect.setWidth(widget->sizeHint().width());
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(area, colours().card);
        if (option->state & State_Horizontal)
            painter->fillRect(area.left(), area.bottom(), area.width(), 1, colours().border);
        return;
    case CE_HeaderLabel: {
        const auto& head = static_cast<const QStyleOptionHeader&>(*option);
        painter->setPen(colours().muted);
        return painter->drawText(area.adjusted(em(0.15), 0, -em(0.15), 0),
                                 static_cast<int>(head.textAlignment), head.text);
    }
    case CE_ProgressBarGroove: return paintBar(*painter, area, colours().track);
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void LabStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                  QPainter* painter, const QWidget* widget) const {
    const QRectF area = option->rect;
    const auto partAt = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget));
    };
    switch (control) {
    case CC_ComboBox: return paintPanel(*painter, area, colours().card, borderOf(*option));
    case CC_Slider: {
        QRectF groove(0, 0, area.width(), 2 * em(0.16));
        groove.moveCenter(area.center());
        paintBar(*painter, groove, colours().track);
        QRectF handle(0, 0, em(1.1), em(1.1));
        handle.moveCenter({partAt(SC_SliderHandle).center().x(), area.center().y()});
        return paintBar(*painter, handle,
                        option->state & State_HasFocus ? colours().text : colours().accent);
    }
    case CC_ScrollBar: {
        const int gap = em(0.3);
        const QMarginsF besideContents =
            option->state & State_Horizontal ? QMarginsF(0, gap, 0, 0) : QMarginsF(gap, 0, 0, 0);
        return paintBar(*painter, partAt(SC_ScrollBarSlider) - besideContents, colours().border);
    }
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

}  // namespace plab
