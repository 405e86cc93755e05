#pragma once

#include <QCoreApplication>

#include "ui/state/workspace.h"

class QWidget;

namespace plab {

class MainWindow;
struct Lesson;

/// A lesson as a PDF, with a page for each click.
class Slides {
    Q_DECLARE_TR_FUNCTIONS(Slides)

public:
    static constexpr int mostPages = 2000;

    /// Clicks through the lesson of a window that is presenting. Returns false, and writes nothing,
    /// if that takes more than `mostPages`. Throws a Fault.
    static bool save(MainWindow& window, QSize size, const QString& path);

    /// Has a second copy of the program do that, since a process has one theme, and the user's
    /// window must stay as it is. The outcome arrives as a notice or a message.
    static void saveInBackground(QWidget& window, Workspace& workspace, const Lesson& lesson,
                                 const QString& path);
};

}  // namespace plab
