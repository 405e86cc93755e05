#pragma once

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/theme.h"

namespace plab {

/// Paints a cell directly. Through the style, a table of them costs a third of a frame.
class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        if (const QVariant wash = cell.data(Qt::BackgroundRole); wash.isValid())
            painter->fillRect(option.rect, wash.value<QColor>());
        const QRect area = option.rect.adjusted(em(0.35), 0, -em(0.35), 0);
        QString text = cell.data().toString();
        painter->setFont(quickFont(option.font, text));
        painter->setPen(cell.data(Qt::ForegroundRole).value<QColor>());
        if (text.size() * em(0.6) > area.width())
            text = option.fontMetrics.elidedText(text, Qt::ElideRight, area.width());
        painter->drawText(area, cell.data(Qt::TextAlignmentRole).toInt(), text);
        if (option.state & QStyle::State_HasFocus)
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // Until something has been typed, Undo is the window's, so that it takes back a new row.
        const auto* field = qobject_cast<QLineEdit*>(watched);
        if (event->type() == QEvent::ShortcutOverride && field && !field->isUndoAvailable() &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
            return true;
        return QStyledItemDelegate::eventFilter(watched, event);
    }
};

}  // namespace plab
