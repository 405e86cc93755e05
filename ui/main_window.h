#pragma once

#include <QMainWindow>

#include "ui/state/lab.h"

class QStackedWidget;

namespace plab {

class Keys;
class Page;

/// Layout and wiring only.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Experiment& experiment);
    ~MainWindow() override;

    Lab& lab() { return lab_; }
    Page* currentPage() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* topBar(const QStringList& pageTitles);
    QWidget* historyButtons();

    Lab lab_;
    QStackedWidget* pages_;
    Keys* keys_;
};

}  // namespace plab
