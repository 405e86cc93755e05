#pragma once

#include <QMainWindow>

#include "ui/shell/action_owner.h"
#include "ui/shell/commands.h"

class QVBoxLayout;

namespace plab {

/// Layout and wiring only.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It touches nothing on disk until `resume`.
    explicit MainWindow(const Experiment& experiment, QString language = "en");
    ~MainWindow() override;

    /// Restores the user's preferences and the window's place. Once the window is on the screen, it
    /// offers back any work that a crash left.
    void resume();

    Lab& lab() { return lab_; }
    Commands& commands() { return *commands_; }
    Page* currentPage() const { return &pages_->current(); }
    /// Handles events until every job has delivered and every view has been drawn.
    static void settle();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildBars();
    void followPreferences();
    void restyle();
    void releaseFrame();
    void showTitle();

    Preferences preferences_;
    /// From the command line, until the user chooses another. Empty follows the preferences.
    QString language_;
    QString preferredLanguage_;
    Lab lab_;
    PageStack* pages_;
    LessonController lessons_;
    Document document_;
    Presenter presenter_;
    std::unique_ptr<Commands> commands_;
    QVBoxLayout* stack_;
    std::unique_ptr<ActionOwner> actions_;
    QWidget* topBar_ = nullptr;
    QWidget* lessonBar_ = nullptr;
    bool recoveryAwaitsPaint_ = false;
    /// Runs while a frame waits for the workers.
    QTimer frameDeadline_;
    bool frameHasWaited_ = false;
    bool mayClose_ = false;
};

}  // namespace plab
