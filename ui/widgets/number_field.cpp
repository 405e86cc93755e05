#include "ui/widgets/number_field.h"

#include <QKeyEvent>
#include <cmath>

#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

NumberField::NumberField(const QString& name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setAlignment(Qt::AlignRight);
    setMaxLength(40);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
    whenThemed(this, [this] { showValue(); });
}

void NumberField::setValue(double value, int places) {
    const QString text = numberText(value, places);
    if (std::exchange(shown_, text) != text) showValue();
}

void NumberField::showValue() {
    setText(shown_);
    const int needed = QFontMetrics(textFont()).horizontalAdvance(shown_) + em(1.3);
    setFixedWidth(std::clamp(needed, em(4.6), em(8)));
    setCursorPosition(0);
}

void NumberField::commit() {
    if (!isModified()) return;
    const QString typed = text();
    showValue();
    if (const auto value = parseTyped(typed)) {
        emit entered(*value);
    } else {
        emit refused(tr("“%1” is not a usable number, so nothing was changed.").arg(typed));
    }
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter && event->key() != Qt::Key_Escape) return QLineEdit::keyPressEvent(event);
    const bool usable = parseTyped(text()).has_value();
    if (enter) commit();
    showValue();
    clearFocus();
    if (enter && usable) emit confirmed();
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    // After the click that brought the focus, so that typing replaces the number.
    if (event->reason() == Qt::MouseFocusReason)
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
}

SeedField::SeedField(const QString& name, const QString& accessibleName)
    : NumberField(name, accessibleName) {
    connect(this, &NumberField::entered, this, [this](double value) {
        if (value >= 0 && value < 1e15 && value == std::floor(value)) {
            emit seedEntered(static_cast<std::uint64_t>(value));
        } else {
            emit refused(tr("A seed is a whole number, 0 or more, of at most 15 digits."));
        }
    });
}

}  // namespace plab
