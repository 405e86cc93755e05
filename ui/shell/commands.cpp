#include "ui/shell/commands.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>

#include "ui/export/export_dialog.h"
#include "ui/export/homework_dialog.h"
#include "ui/lessons/lesson_format.h"
#include "ui/lessons/scene_editor.h"
#include "ui/shell/slides.h"
#include "ui/widgets/file_dialogs.h"

namespace plab {

Commands::Commands(const Shell& shell)
    : Shell(shell), tables_(std::make_unique<TableImport>(lab.training, &window)) {
    connect(tables_.get(), &TableImport::imported, this, [this] {
        // The gates have data of their own, so a new table would not be seen there.
        if (pages.currentId() == "gates") pages.open("train");
    });
    connect(&lab.editor, &DataEditor::openWanted, this, &Commands::chooseFile);
    connect(&lab.editor, &DataEditor::pasteWanted, tables_.get(), &TableImport::paste);
    connect(&lab.editor, &DataEditor::exportWanted, tables_.get(), &TableImport::exportCsv);
    connect(&document, &Document::fileUsed, &preferences, &Preferences::noteRecentFile);
    connect(&lab.workspace, &Workspace::columnsWanted, tables_.get(), &TableImport::chooseColumns);
    connect(&lab.workspace, &Workspace::testTableWanted, this, [this] {
        askWhatToOpen(window, tr("Open a table of test rows"),
                      [this](const QString& path) { tables_->openTestFile(path); });
    });
}

void Commands::open(const QString& path) {
    if (namesLesson(path)) return document.open(path);
    if (QFileInfo::exists(path)) preferences.noteRecentFile(QFileInfo(path).absoluteFilePath());
    tables_->openFile(path);
}

void Commands::chooseFile() {
    askWhatToOpen(window, tr("Open a table or a lesson"),
                  [this](const QString& path) { open(path); });
}

void Commands::exportPicture() {
    if (Player* player = pages.current().player()) player->setPlaying(false);
    (new ExportDialog(window, pages.current(), lab.workspace))->open();
}

void Commands::exportSlides() {
    askWhereToSave(
        window, tr("Export the lesson as slides"), "slides.pdf", [this](const QString& path) {
            Slides::saveInBackground(window, lab.workspace, {.scenes = lessons.scenes()}, path);
        });
}

void Commands::showHomework() {
    auto* dialog = new HomeworkDialog(window, lab.training);
    connect(dialog, &HomeworkDialog::problemOpened, this, [this] {
        if (lessons.scene()) lessons.leave();
        showSingleRun();
        setPredicting(true);
    });
    dialog->open();
}

void Commands::showSingleRun() {
    pages.open("train");
    if (lab.sideBySide.isOn()) lab.sideBySide.setOn(false);
}

void Commands::editScenes() {
    if (sceneEditor_ && sceneEditor_->isVisible()) return;
    delete sceneEditor_;
    sceneEditor_ = new SceneEditor(lessons, pages, lab.workspace);
    auto& stack = *static_cast<QBoxLayout*>(pages.parentWidget()->layout());
    stack.insertWidget(stack.indexOf(&pages), sceneEditor_);
    sceneEditor_->show();
}

void Commands::rebuildSceneEditor() {
    if (!sceneEditor_) return;
    const bool shown = sceneEditor_->isVisible();
    delete sceneEditor_;
    if (shown) editScenes();
}

void Commands::addScene() {
    editScenes();
    // Having left a built-in lesson, the user means to begin their own.
    lessons.addScene(!lessons.scene() && document.isUnchangedBuiltIn());
    sceneEditor_->startCaption();
}

void Commands::present() {
    if (sceneEditor_) sceneEditor_->hide();
    if (presenter.presenting()) return;
    // A field or a table that had the keyboard would keep the clicker's keys.
    if (window.focusWidget()) window.focusWidget()->clearFocus();
    lessons.rewindIfFinished();
    presenter.start();
    emit lab.workspace.notice(tr("Esc leaves · S shows the sliders · B blanks"));
}

void Commands::scaleText(int steps) {
    preferences.change([&](PreferenceValues& values) {
        int& current = presenter.presenting() ? values.presentingTextSteps : values.textSteps;
        current = steps == 0 ? 0 : current + steps;
    });
}

void Commands::setPredicting(bool predicting) {
    if (predicting && !pages.current().prediction()) showSingleRun();
    pages.training().player().setPlaying(false);
    lab.workspace.setPredicting(predicting);
}

Prediction* Commands::predictionOnShow() const {
    return lab.workspace.predicting() ? pages.current().prediction() : nullptr;
}

void Commands::page(bool forwards) {
    if (!lessons.scene()) return step(forwards);
    if (!forwards) return lessons.pageUp();
    const Training& training = pages.training();
    const bool asking =
        predictionOnShow() && training.player().track() &&
        training.destination().step < training.player().track()->stepOf(lessons.scene()->until);
    asking ? step(true) : lessons.pageDown();
}

void Commands::arrow(bool forwards) {
    presenter.presenting() ? page(forwards) : step(forwards);
}

void Commands::step(bool forwards) {
    Player* player = pages.current().player();
    if (Prediction* question = predictionOnShow())
        return forwards ? question->advance() : player->back(Unit::Row);
    if (player) forwards ? player->forward(player->unit()) : player->back(player->unit());
}

}  // namespace plab
