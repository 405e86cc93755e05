#pragma once

#include <QMainWindow>

#include "core/training/experiment.h"

namespace plab {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Experiment& experiment);
};

}  // namespace plab
