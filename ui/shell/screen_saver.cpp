#include "ui/shell/screen_saver.h"

#if defined(Q_OS_WIN)
// Declared here because <windows.h> would spill its macros into the sources joined with this one.
extern "C" __declspec(dllimport) unsigned long __stdcall SetThreadExecutionState(unsigned long);
#elif defined(Q_OS_LINUX)
#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace plab {

#if defined(Q_OS_WIN)

ScreenSaverInhibitor::ScreenSaverInhibitor(const QString& /*reason*/) {
    // ES_CONTINUOUS, ES_SYSTEM_REQUIRED and ES_DISPLAY_REQUIRED.
    constexpr unsigned long continuous = 0x80000000;
    constexpr unsigned long systemRequired = 1;
    constexpr unsigned long displayRequired = 2;
    SetThreadExecutionState(continuous | systemRequired | displayRequired);
    release_ = [] { SetThreadExecutionState(continuous); };
}

#elif defined(Q_OS_LINUX)

namespace {

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments) {
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    call.setArguments(arguments);
    const QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, service);
    // Qt would remember the failure, and never try again.
    if (!bus.isConnected()) QDBusConnection::disconnectFromBus(service);
    return bus.asyncCall(call);
}

}  // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor(const QString& reason) {
    release_ = [request = callScreenSaver("Inhibit", {QString("Perceptron Lab"), reason})] {
        // The answer holds the number that ends the request, and may not have come yet.
        auto* watcher = new QDBusPendingCallWatcher(request, QCoreApplication::instance());
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher] {
            const QDBusPendingReply<uint> cookie = *watcher;
            if (cookie.isValid()) callScreenSaver("UnInhibit", {cookie.value()});
            watcher->deleteLater();
        });
    };
}

#else

ScreenSaverInhibitor::ScreenSaverInhibitor(const QString& /*reason*/) {}

#endif

}  // namespace plab
