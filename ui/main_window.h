#pragma once

#include <QMainWindow>

#include "ui/state/lab.h"

class QStackedWidget;

namespace plab {

class Keys;
class Page;
class Segments;

/// Layout and wiring only.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Experiment& experiment);
    ~MainWindow() override;

    Lab& lab() { return lab_; }
    Page* currentPage() const;
    void showPage(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* topBar();
    QWidget* historyButtons();

    Lab lab_;
    QStackedWidget* pages_;
    Keys* keys_;
    Segments* tabs_ = nullptr;
};

}  // namespace plab
