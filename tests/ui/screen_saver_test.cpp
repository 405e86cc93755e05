#include <QtGlobal>

#ifdef Q_OS_LINUX

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QTest>
#include <atomic>

#include "tests/ui/driver.h"

namespace plab {
namespace {

/// Counts the requests that are in force.
class MockScreenSaver : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
        constexpr uint cookie = 77;
        if (call.member() == "Inhibit" && call.signature() == "ss") {
            ++inForce;
            return bus.send(call.createReply(cookie));
        }
        if (call.member() != "UnInhibit" || call.signature() != "u" ||
            call.arguments().at(0) != cookie)
            return false;
        --inForce;
        ++ended;
        return bus.send(call.createReply());
    }

    std::atomic<int> inForce = 0;
    std::atomic<int> ended = 0;
};

TEST(ScreenSaver, IsHeldOffExactlyWhilePresenting) {
    if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
        GTEST_SKIP() << "dbus-daemon is not installed";
    constexpr int deadline = 60'000;
    // The test program's `main` has pointed this at a folder of its own.
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    QTemporaryFile configuration;
    ASSERT_TRUE(configuration.open());
    configuration.write(
        "<busconfig><type>session</type><listen>" + address.toUtf8() +
        "</listen><policy context='default'><allow own='*'/>"
        "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
    configuration.flush();
    QProcess daemon;
    daemon.start("dbus-daemon",
                 {"--nofork", "--print-address", "--config-file", configuration.fileName()});
    MockScreenSaver desktop;
    const auto cleanUp = qScopeGuard([&daemon] {
        QDBusConnection::disconnectFromBus("desktop");
        daemon.terminate();
        daemon.waitForFinished();
    });
    ASSERT_TRUE(daemon.waitForReadyRead(deadline)) << daemon.readAllStandardError().toStdString();
    QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
    ASSERT_TRUE(bus.registerVirtualObject("/org/freedesktop/ScreenSaver", &desktop));
    ASSERT_TRUE(bus.registerService("org.freedesktop.ScreenSaver"));

    Driver lab;
    lab.key(Qt::Key_F5);
    EXPECT_TRUE(QTest::qWaitFor([&] { return desktop.inForce == 1; }, deadline));
    lab.key(Qt::Key_Escape);
    EXPECT_TRUE(QTest::qWaitFor([&] { return desktop.ended == 1; }, deadline));
    // Here presenting stops before the desktop's answer has been seen.
    lab.window.commands().presenter.start();
    lab.window.commands().presenter.stop();
    EXPECT_TRUE(QTest::qWaitFor([&] { return desktop.ended == 2; }, deadline));
    EXPECT_EQ(desktop.inForce, 0);
}

}  // namespace
}  // namespace plab

#elifdef Q_OS_WIN

#include <QAbstractEventDispatcher>

#include "tests/ui/driver.h"

// It comes last, since its macros would change the headers above.
#include <qt_windows.h>

namespace plab {
namespace {

/// The offscreen window has no handle to send a message to, so it is given to Qt's filters.
bool isRefused(WPARAM command) {
    MSG request{.message = WM_SYSCOMMAND, .wParam = command};
    qintptr result = 0;
    return QAbstractEventDispatcher::instance()->filterNativeEvent("windows_generic_MSG", &request,
                                                                   &result);
}

TEST(ScreenSaver, IsRefusedExactlyWhilePresenting) {
    Driver lab;
    EXPECT_FALSE(isRefused(SC_SCREENSAVE));
    lab.key(Qt::Key_F5);
    EXPECT_TRUE(isRefused(SC_SCREENSAVE));
    EXPECT_TRUE(isRefused(SC_MONITORPOWER | 2));
    EXPECT_FALSE(isRefused(SC_CLOSE));
    lab.key(Qt::Key_Escape);
    EXPECT_FALSE(isRefused(SC_SCREENSAVE));
}

}  // namespace
}  // namespace plab

#endif
