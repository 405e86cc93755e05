#pragma once

#include <QApplication>
#include <memory>

namespace plab {

/// An application that can draw, and needs no display.
inline std::unique_ptr<QApplication> startOffscreen() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform remarks on what it cannot do, none of which matters to a picture.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    static int argc = 0;
    return std::make_unique<QApplication>(argc, nullptr);
}

}  // namespace plab
