#pragma once

#include <QMainWindow>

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

    /// Takes up the user's preferences, the window's place and any work that a crash left.
    void resume();

    Lab& lab() { return lab_; }
    Commands& commands() { return *commands_; }
    Page* currentPage() const { return &pages_->current(); }
    /// Handles events until every job has delivered and every view has been drawn.
    static void settle();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildBars();
    void followPreferences();
    void restyle();
    void showTitle();

    Preferences preferences_;
    /// From the command line, until the user chooses another. Empty follows the preferences.
    QString language_;
    QString preferredLanguage_;
    Lab lab_;
    PageStack* pages_;
    Guide guide_;
    Document document_;
    Presenter presenter_;
    std::unique_ptr<Commands> commands_;
    QVBoxLayout* stack_;
    QWidget* topBar_ = nullptr;
    QWidget* lessonBar_ = nullptr;
    bool mayClose_ = false;
};

}  // namespace plab
