#pragma once

#include <QFrame>

#include "ui/shell/actions.h"

class QMenu;

namespace plab {

/// The tabs, the menus and Present.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Commands& commands, Actions& actions);

private:
    QWidget* tabs();
    /// A menu is filled each time it opens, so that it lists the files and displays of that moment.
    QWidget* menuButton(const char* name, const QString& title, void (TopBar::*fill)(QMenu&));
    /// Adds the actions with those names. An empty name adds a separator.
    void addItems(QMenu& menu, const QStringList& names);
    void addChoice(QMenu& menu, const QString& text, QString PreferenceValues::* field,
                   const QString& value);
    void fillFile(QMenu& menu);
    void fillEdit(QMenu& menu);
    void fillView(QMenu& menu);
    void fillTry(QMenu& menu);
    void fillLessons(QMenu& menu);
    void fillHelp(QMenu& menu);

    Commands& commands_;
    Actions& actions_;
};

}  // namespace plab
