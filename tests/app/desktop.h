#pragma once

#include <gmock/gmock.h>

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <functional>

namespace plab {

/// Runs the real executable on an X server and a window manager of its own, in an empty home.
class Desktop : public testing::Test {
protected:
    static constexpr int screenWidth = 1366;
    static constexpr int screenHeight = 768;
    /// Only a failing test waits this long.
    static constexpr int patience = 120'000;

    void SetUp() override {
        for (const char* tool : {"Xvfb", "openbox", "xdotool", "xprop", "xwininfo", "setxkbmap"})
            if (QStandardPaths::findExecutable(tool).isEmpty())
                GTEST_SKIP() << tool << " is not installed";
        for (const QString& name : environment_.keys())
            if (name.startsWith("XDG_") || name.startsWith("QT_") || name.startsWith("WAYLAND_") ||
                name.startsWith("LANG") || name == "SESSION_MANAGER" || name == "XAUTHORITY")
                environment_.remove(name);
        environment_.insert("HOME", home.path());
        environment_.insert("XDG_RUNTIME_DIR", home.path());
        environment_.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus"));
        environment_.insert("LC_ALL", "C.UTF-8");
        environment_.insert("QT_QPA_PLATFORM", "xcb");

        // The server picks a free display, and prints its number once it takes connections.
        start(server_, "Xvfb",
              {"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               QString("%1x%2x24").arg(screenWidth).arg(screenHeight)});
        while (!server_.canReadLine()) ASSERT_TRUE(server_.waitForReadyRead(patience));
        environment_.insert("DISPLAY", ':' + QString(server_.readLine().trimmed()));
        start(manager_, "openbox", {"--sm-disable", "--startup", "touch manager-ready"});
        ASSERT_TRUE(becomes([this] { return QFile::exists(home.filePath("manager-ready")); }));
    }

    void TearDown() override {
        crash();
        manager_.kill();
        manager_.waitForFinished(patience);
        // Given the chance, the server removes its lock file.
        server_.terminate();
        server_.waitForFinished(patience);
    }

    /// Returns once one of the program's windows has the keyboard.
    void launch(const QStringList& arguments) {
        ASSERT_TRUE(becomes([this] { return windows().isEmpty(); }));
        start(program_, PLAB_PROGRAM, arguments);
        ASSERT_TRUE(becomes([this] { return windows().contains(activeWindow()); }))
            << program_.readAllStandardError().toStdString();
    }
    void crash() {
        program_.kill();
        program_.waitForFinished(patience);
    }

    /// Runs a tool on this desktop, and returns its output.
    QString tool(const QString& command) {
        QStringList words = QProcess::splitCommand(command);
        QProcess process;
        start(process, words.first(), words.mid(1));
        EXPECT_TRUE(process.waitForFinished(patience));
        return process.readAllStandardOutput();
    }

    bool becomes(const std::function<bool()>& condition) {
        for (const QDeadlineTimer deadline(patience); !condition();)
            // Between two looks, this watches for the end of the server, which ends the wait too.
            if (deadline.hasExpired() || server_.waitForFinished(20)) return false;
        return true;
    }

    /// From the lowest to the highest.
    QStringList windows() { return windowsIn("_NET_CLIENT_LIST_STACKING"); }
    QString activeWindow() { return windowsIn("_NET_ACTIVE_WINDOW").value(0); }
    QString property(const QString& window, const QString& name) {
        return tool("xprop -id " + window + ' ' + name);
    }
    /// The title has a star while there is unsaved work.
    bool titleBecomes(const QString& ending) {
        return becomes(
            [&] { return property(windows().value(0), "_NET_WM_NAME").contains(ending + '"'); });
    }

    QTemporaryDir home;

private:
    void start(QProcess& process, const QString& program, const QStringList& arguments) {
        process.setProcessEnvironment(environment_);
        process.setWorkingDirectory(home.path());
        process.start(program, arguments);
    }

    QStringList windowsIn(const QString& rootProperty) {
        QStringList ids;
        const QString text = tool("xprop -root " + rootProperty);
        for (const QRegularExpressionMatch& id :
             QRegularExpression("0x[0-9a-f]+").globalMatch(text))
            ids << id.captured();
        return ids;
    }

    QProcessEnvironment environment_ = QProcessEnvironment::systemEnvironment();
    QProcess server_;
    QProcess manager_;
    QProcess program_;
};

}  // namespace plab
