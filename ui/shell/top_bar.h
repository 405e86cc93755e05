#pragma once

#include <QFrame>

#include "ui/shell/keys.h"

class QMenu;

namespace plab {

/// The tabs, undo and redo, the menus and Present. It owns the keys, whose words it shares.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(Commands& commands);

private:
    QWidget* tabs();
    QWidget* historyButtons();
    /// A menu is filled each time it opens, so it always shows the present state.
    QWidget* menuButton(const char* name, const QString& title, void (TopBar::*fill)(QMenu&));
    void fillFile(QMenu& menu);
    void fillLessons(QMenu& menu);
    void fillView(QMenu& menu);

    Commands& commands_;
    Keys keys_;
};

}  // namespace plab
