// Opens a window, paints it once and exits. Built twice: with the lab, and with an empty window.

#include <QApplication>
#include <QMainWindow>

#ifdef PLAB_LAUNCH_LAB
#include "core/data/built_in.h"
#include "ui/shell/main_window.h"
#endif

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
#ifdef PLAB_LAUNCH_LAB
    plab::MainWindow window(plab::defaultExperiment(plab::builtInData("listings-separable")));
#else
    QMainWindow window;
    window.resize(1920, 1080);
#endif
    window.show();
#ifdef PLAB_LAUNCH_LAB
    plab::MainWindow::settle();
#else
    for (int round = 0; round < 4; ++round) QCoreApplication::processEvents();
#endif
    std::_Exit(0);
}
