#pragma once

#include "ui/panels/plane_card.h"
#include "ui/state/training.h"

namespace plab {

/// The plane of a Training: it animates the run, and lets the start line be dragged.
class TrainingPlane : public PlaneCard {
    Q_OBJECT

public:
    explicit TrainingPlane(Training& training);

private:
    void refresh();
    void dragStart(const Line& line);

    Training& training_;
    /// Away from the start, the start line shows only from an edit of it until the playhead moves.
    Neuron startWhenMoved_;
};

}  // namespace plab
