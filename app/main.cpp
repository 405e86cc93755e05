#include <QApplication>

#include "core/data/built_in.h"
#include "ui/main_window.h"

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    plab::MainWindow window(plab::defaultExperiment(plab::builtInData("listings-separable")));
    window.show();
    return QApplication::exec();
}
