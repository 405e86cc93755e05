#pragma once

#include "ui/panels/plane_card.h"
#include "ui/state/train_state.h"

namespace plab {

/// The plane of a Training: it animates the run, and lets the start line be dragged.
class TrainingPlane : public PlaneCard {
    Q_OBJECT

public:
    explicit TrainingPlane(TrainState& state);

private:
    void refresh();
    void dragStart(const Line& line);
    /// Puts the probe there, or takes it away if it is there already.
    void probeAt(QPointF point);
    /// Returns whether the pinned line can be drawn on these axes.
    bool addPinnedLine(PlaneContent& content) const;

    TrainState& state_;
    Training& training_;
    /// Away from the start, the start line shows only from an edit of it until the playhead moves.
    Neuron startWhenMoved_;
};

}  // namespace plab
