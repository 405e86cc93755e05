#pragma once

#include "ui/panels/plane_card.h"
#include "ui/state/training.h"
#include "ui/text/step_words.h"

namespace plab {

/// How much of its step a frame has told: first the row lights up, then the verdict appears, and
/// then the line swings.
Reveal revealOf(const Frame& frame);

/// A frame of a run. The last line is the current one, and the line before it comes first.
PlaneScene trainingScene(const Training& training);
Span lineBeforeKey(const Training& training);

/// The plane of a Training: it animates the run, and lets the start line be dragged.
class TrainingPlane : public PlaneCard {
    Q_OBJECT

public:
    explicit TrainingPlane(Training& training);

    /// Points out a row that has not been judged yet, in place of the current one.
    void setAskedRow(std::optional<Count> row);
    void refresh();

private:
    Training& training_;

    std::optional<Count> askedRow_;
    /// Away from the start, the start line shows only from an edit of it until the playhead moves.
    Neuron startWhenMoved_;
};

}  // namespace plab
