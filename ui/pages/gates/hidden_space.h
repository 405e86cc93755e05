#pragma once

#include "ui/state/gates.h"
#include "ui/state/tween.h"
#include "ui/widgets/parts.h"

namespace plab {

class PlaneView;

/// XOR's plane and its hidden space side by side, and the flight of the points between them.
class HiddenSpace : public QWidget {
    Q_OBJECT

public:
    explicit HiddenSpace(Gates& gates);

    void refresh();
    /// Where a row is on its way across, in this widget's pixels.
    QPointF flyingPoint(int row) const;

    QSize minimumSizeHint() const override { return planes_->minimumSizeHint(); }

signals:
    void rowClicked(int row);
    /// 0 and 1 are the hidden neurons, and 2 is the output.
    void neuronDragged(int index, const plab::Neuron& neuron);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showHiddenPlane();
    void paintFlight(QPainter& painter) const;
    QPointF onTheWay(int row, double share) const;

    Gates& gates_;
    PlaneView* inputs_;
    PlaneView* hidden_;
    QWidget* planes_;
    /// Lies over both planes.
    QWidget* sky_;
    Tween flight_;
    bool carried_;
    /// XOR's rows at (h₁, h₂).
    DataPtr landed_;
};

}  // namespace plab
