#include "ui/shell/screen_saver.h"

#if defined(Q_OS_WIN)
#include <qt_windows.h>

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <memory>
#elif defined(Q_OS_LINUX)
#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace plab {

#if defined(Q_OS_WIN)

namespace {

/// Windows asks the front window before it starts the screen saver or turns the display off.
class ScreenSaverRefusal : public QAbstractNativeEventFilter {
public:
    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* result) override {
        const MSG& request = *static_cast<MSG*>(message);
        // Windows keeps the lowest four bits for itself.
        const WPARAM command = request.wParam & 0xfff0;
        if (request.message != WM_SYSCOMMAND) return false;
        if (command != SC_SCREENSAVE && command != SC_MONITORPOWER) return false;
        if (result) *result = 0;
        return true;
    }
};

}  // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor(const QString& /*reason*/) {
    // This holds off sleep, but not the screen saver.
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
    const auto refusal = std::make_shared<ScreenSaverRefusal>();
    qApp->installNativeEventFilter(refusal.get());
    release_ = [refusal] {
        qApp->removeNativeEventFilter(refusal.get());
        SetThreadExecutionState(ES_CONTINUOUS);
    };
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
