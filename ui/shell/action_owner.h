#pragma once

#include <QAction>

#include "ui/shell/commands.h"

namespace plab {

/// Makes every command of the window as one QAction, which gives its menu item, its keys and its
/// line in the list of keys. The keys work wherever the focus is, except that a field keeps its
/// own.
class ActionOwner : public QObject {
    Q_OBJECT

public:
    explicit ActionOwner(Commands& commands);

    /// Sets the ticks, and hides the commands that do not apply. A menu calls it before it opens.
    void refresh();

private:
    using Keys = QList<QKeySequence>;

    void addStepping();
    void addTrying();
    void addPresenting();
    void addEditing();
    void addFiles();
    void addLessons();
    void addAppearance();
    /// Holding its key does not repeat the command.
    QAction* add(const QString& name, const QString& text, const Keys& keys,
                 const std::function<void()>& act);
    /// A command that repeats, and that only brings the picture back while the screen is blank.
    QAction* addStep(const QString& name, const QString& text, const Keys& keys,
                     const std::function<void()>& act);
    QAction* addForPlayer(const QString& name, const QString& text, const Keys& keys,
                          const std::function<void(Player&)>& act);

    Commands& commands_;
    Actions& actions_;
};

}  // namespace plab
