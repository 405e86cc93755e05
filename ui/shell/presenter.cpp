#include "ui/shell/presenter.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace plab {

Presenter::Presenter(QWidget& window, const Preferences& preferences)
    : window_(window), preferences_(preferences), blankScreen_(new QWidget(&window)) {
    blankScreen_->setObjectName("blankScreen");
    blankScreen_->setPalette(QPalette(Qt::black, Qt::black));
    blankScreen_->setAutoFillBackground(true);
    blankScreen_->setCursor(Qt::BlankCursor);
    blankScreen_->hide();
    blankScreen_->installEventFilter(this);
    window.installEventFilter(this);
    // Queued, because a display that is going is still listed while the signal is sent.
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved})
        connect(
            qApp, signal, this,
            [this] {
                if (window_.isFullScreen()) fillDisplay();
            },
            Qt::QueuedConnection);
}

void Presenter::start(bool fullScreen) {
    if (std::exchange(presenting_, true)) return;
    geometryBefore_ = window_.normalGeometry();
    stateBefore_ = window_.windowState();
    if (fullScreen) {
        fillDisplay();
        keepAwake_.emplace(tr("Presenting a lesson"));
    }
    emit changed();
}

void Presenter::stop() {
    if (!std::exchange(presenting_, false)) return;
    slidersShown_ = false;
    keepAwake_.reset();
    blankScreen_->hide();
    window_.showNormal();
    window_.setGeometry(geometryBefore_);
    window_.setWindowState(stateBefore_);
    emit changed();
}

void Presenter::fillDisplay() {
    QScreen* display = window_.screen();
    for (QScreen* screen : QGuiApplication::screens())
        if (!preferences_->display.isEmpty() && screen->name() == preferences_->display)
            display = screen;
    // A window manager moves only a window that is not full screen.
    window_.setWindowState(Qt::WindowNoState);
    window_.setScreen(display);
    window_.setGeometry(display->geometry());
    window_.showFullScreen();
    window_.activateWindow();
}

void Presenter::toggleSliders() {
    slidersShown_ = presenting_ && !slidersShown_;
    emit changed();
}

bool Presenter::blank() const {
    return !blankScreen_->isHidden();
}

void Presenter::setBlank(bool blank) {
    blankScreen_->setGeometry(window_.rect());
    blankScreen_->setVisible(blank && presenting_);
    blankScreen_->raise();
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &window_ && event->type() == QEvent::Resize)
        blankScreen_->setGeometry(window_.rect());
    if (watched == blankScreen_ && event->type() == QEvent::MouseButtonRelease) setBlank(false);
    return false;
}

}  // namespace plab
