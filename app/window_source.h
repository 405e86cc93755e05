#pragma once

#include "app/source.h"
#include "ui/shell/main_window.h"

namespace plab {

/// What a window opens on, whether it is shown or rendered.
struct WindowSource {
    QString name;
    Source source;
    QString language;
    bool sideBySide = false;
    /// The call named a scene with --scene.
    bool sceneChosen = false;
    /// The version of the file that was read.
    FileStamp stamp;

    /// Needs a QApplication.
    std::unique_ptr<MainWindow> makeWindow() const;
};

/// The source's options, with --present and --language.
void addWindowOptions(Call& call);
WindowSource loadWindowSource(const Call& call, const QString& name);

}  // namespace plab
