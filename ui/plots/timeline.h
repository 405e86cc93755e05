#pragma once

#include <QPixmap>
#include <QWidget>

#include "ui/state/player.h"

namespace plab {

/// The whole run as a bar, with its epochs and corrections marked. Dragging scrubs.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Player& player, QWidget* parent = nullptr);

    /// The corrections in equal stretches of the run. Call it for every new run.
    void setHistogram(std::vector<Count> histogram);
    /// Shows nothing of the run beyond the handle.
    void setFutureHidden(bool hidden) {
        if (std::exchange(futureHidden_, hidden) != hidden) update();
    }
    double xOfStep(Count step) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF bar() const;
    void paintCorrections(QPainter& painter) const;
    void paintEpochs(QPainter& painter) const;
    Playhead playheadAt(double x) const;

    Player& player_;
    std::vector<Count> histogram_;
    bool futureHidden_ = false;
    Count labelledEpochs_ = 0;
    /// All but the handle, which alone moves between frames.
    QPixmap still_;
};

}  // namespace plab
