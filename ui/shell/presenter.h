#pragma once

#include <QObject>
#include <QRect>
#include <optional>

#include "ui/shell/preferences.h"
#include "ui/shell/screen_saver.h"

class QWidget;

namespace plab {

/// Puts a window on a projector, and keeps it there as displays come and go.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(QWidget& window, const Preferences& preferences);

    bool presenting() const { return presenting_; }
    /// Without `fullScreen` the window keeps its size, as a rendered picture needs.
    void start(bool fullScreen = true);
    void stop();

    /// The controls column, which presenting puts away.
    bool slidersShown() const { return slidersShown_; }
    void toggleSliders();
    bool blank() const;
    void setBlank(bool blank);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillDisplay();

    QWidget& window_;
    const Preferences& preferences_;
    QWidget* blankScreen_;
    std::optional<ScreenSaverInhibitor> keepAwake_;
    QRect geometryBefore_;
    Qt::WindowStates stateBefore_;
    bool presenting_ = false;
    bool slidersShown_ = false;
};

}  // namespace plab
