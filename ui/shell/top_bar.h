#pragma once

#include <QWidget>

#include "ui/shell/action_owner.h"

class QMenu;

namespace plab {

/// The tabs, the menus and Present.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Commands& commands, ActionOwner& owner);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* tabs();
    /// A menu is filled each time it opens, so that it lists the files and displays of that moment.
    QWidget* menuButton(const char* name, const QString& title, void (TopBar::*fill)(QMenu&));
    void addChoice(QMenu& menu, const QString& text, QString PreferenceValues::* field,
                   const QString& value);
    void fillFile(QMenu& menu);
    void fillEdit(QMenu& menu);
    void fillView(QMenu& menu);
    void fillTry(QMenu& menu);
    void fillLessons(QMenu& menu);
    void fillHelp(QMenu& menu);

    Commands& commands_;
    ActionOwner& owner_;
    const Actions& actions_;
};

}  // namespace plab
