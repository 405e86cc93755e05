#include "ui/shell/key_positions.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QWidget>
#include <array>
#include <optional>
#include <string_view>

namespace plab {
namespace {

struct KeyRow {
    /// The PC scan code of the row's first key.
    quint32 first;
    std::string_view keys;
};

constexpr std::array<KeyRow, 4> usKeyRows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM,./"}}};

/// The US key in the place of the one pressed, if the layout's own meaning should give way to it.
std::optional<Qt::Key> usKeyFor(const QKeyEvent& press) {
#if defined(Q_OS_WIN)
    const quint32 scanCode = press.nativeScanCode();
#elif defined(Q_OS_LINUX)
    // X11 and Wayland both add 8.
    const quint32 scanCode = press.nativeScanCode() - 8;
#else
    const quint32 scanCode = 0;
#endif
    for (const KeyRow& row : usKeyRows) {
        if (scanCode < row.first || scanCode >= row.first + row.keys.size()) continue;
        const auto key = static_cast<Qt::Key>(row.keys[scanCode - row.first]);
        // Latin layouts such as Dvorak keep their letters and signs where they have put them.
        const bool foreign = press.key() == 0 || press.key() == Qt::Key_unknown ||
                             (press.key() > Qt::Key_AsciiTilde && press.key() < Qt::Key_Escape);
        const bool digit = key >= Qt::Key_0 && key <= Qt::Key_9;
        if (key != press.key() && (foreign || digit)) return key;
    }
    return std::nullopt;
}

QAction* actionWithShortcut(QWidget& window, const QKeySequence& keys) {
    for (const QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
        if (!widget->isVisible() || widget->window() != &window) continue;
        for (QAction* action : widget->actions())
            if (action->isEnabled() && action->shortcuts().contains(keys)) return action;
    }
    return nullptr;
}

class KeyPositionFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // A press reaches the native window only after Qt has found no shortcut for it.
        if (event->type() != QEvent::KeyPress || !watched->isWindowType()) return false;
        const auto& press = static_cast<const QKeyEvent&>(*event);
        const std::optional<Qt::Key> key = usKeyFor(press);
        QWidget* window = QApplication::activeWindow();
        if (!key || !window || QApplication::activePopupWidget()) return false;

        const Qt::KeyboardModifiers modifiers = press.modifiers() & ~Qt::GroupSwitchModifier;
        if (QWidget* focused = QApplication::focusWidget()) {
            QKeyEvent claim(QEvent::ShortcutOverride, *key, modifiers);
            claim.ignore();
            QApplication::sendEvent(focused, &claim);
            if (claim.isAccepted()) {
                // A field gets letters as they were typed, and Ctrl+A and the like as US keys.
                if (!modifiers.testFlag(Qt::ControlModifier)) return false;
                QKeyEvent command(QEvent::KeyPress, *key, modifiers);
                return QApplication::sendEvent(focused, &command);
            }
        }
        QAction* action = actionWithShortcut(*window, QKeyCombination(modifiers, *key));
        if (action && (action->autoRepeat() || !press.isAutoRepeat())) action->trigger();
        return action != nullptr;
    }
};

}  // namespace

void useKeyPositionsForShortcuts() {
    static QPointer<QObject> filter;
    if (!filter) filter = new KeyPositionFilter(qApp);
    qApp->installEventFilter(filter);
}

}  // namespace plab
