#pragma once

#include <QCoreApplication>

class QWidget;

namespace plab {

class DataEditor;

/// The dialogs of the Help menu.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    /// Lists the keys of the window's actions, and those of the Data page.
    static void showKeys(QWidget& window, DataEditor& editor);
    static void showAbout(QWidget& window);
};

}  // namespace plab
