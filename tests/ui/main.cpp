#include <gtest/gtest.h>

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Presenting must not reach the real desktop. A test that needs a bus starts one here.
    const QTemporaryDir busFolder;
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + busFolder.filePath("bus").toUtf8());

    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
