#include "ui/main_window.h"

namespace plab {

MainWindow::MainWindow(const Experiment& /*experiment*/) {}

}  // namespace plab
