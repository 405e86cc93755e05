#pragma once

#include <QPointer>

#include "ui/import/table_import.h"
#include "ui/lessons/document.h"
#include "ui/lessons/scene_editor.h"
#include "ui/shell/presenter.h"

namespace plab {

/// The parts of a window that its menus and keys act on.
struct Shell {
    QWidget& window;
    Lab& lab;
    PageStack& pages;
    LessonController& lessons;
    Document& document;
    Presenter& presenter;
    Preferences& preferences;
};

/// Carries out the window's actions, where that takes more than one call.
class Commands : public QObject, public Shell {
    Q_OBJECT

public:
    explicit Commands(const Shell& shell);

    /// Opens a lesson or a table, according to its name.
    void open(const QString& path);
    void chooseFile();
    TableImport& tables() { return *tables_; }
    void exportPicture();
    void exportSlides();
    void showHomework();
    /// Goes to the Train page, and leaves Side by side.
    void showSingleRun();
    void editScenes();
    /// Makes the editor anew, in the current language.
    void rebuildSceneEditor();
    void addScene();

    void present();
    /// One step larger or smaller; 0 goes back to the usual size.
    void scaleText(int steps);
    void setPredicting(bool predicting);
    /// A clicker's keys: through the lesson if there is one, and otherwise through the run.
    void page(bool forwards);
    /// Some clickers send arrows, so while presenting these act as the page keys do.
    void arrow(bool forwards);
    /// Through the run or, while predicting, from question to answer to question.
    void step(bool forwards);

private:
    Prediction* predictionOnShow() const;

    std::unique_ptr<TableImport> tables_;
    QPointer<SceneEditor> sceneEditor_;
};

}  // namespace plab
