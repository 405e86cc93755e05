#pragma once

#include <QRandomGenerator>
#include <QUndoStack>

#include "ui/state/frame_clock.h"

namespace plab {

/// What all state in one window shares: the undo history, the clock and the way to the user.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Bounded, because each edit of the rows keeps a copy of them.
    static constexpr int undoSteps = 200;

    Workspace() { history_.setUndoLimit(undoSteps); }

    QUndoStack& history() { return history_; }
    FrameClock& clock() { return clock_; }

    /// For the buttons that pick something at random.
    QRandomGenerator& dice() { return dice_; }

    /// The edits made while a gesture lasts, such as one drag, undo together.
    void setInGesture(bool inGesture) {
        inGesture_ = inGesture;
        ++gesture_;
    }
    quint64 gestureForEdit() { return inGesture_ ? gesture_ : ++gesture_; }

    /// How runs end is kept back until the playhead gets there.
    bool holdsOutcome() const { return held_ || predicting_; }
    void setOutcomeHeld(bool held) {
        if (std::exchange(held_, held) != held) emit secrecyChanged();
    }
    /// The student is asked for each step before it is shown.
    bool predicting() const { return predicting_; }
    void setPredicting(bool predicting) {
        if (std::exchange(predicting_, predicting) != predicting) emit secrecyChanged();
    }

signals:
    void secrecyChanged();
    /// A plain-text message, such as why an edit was refused.
    void notice(const QString& message);
    /// A page asks for the built-in lesson of that name.
    void lessonWanted(const QString& name);

private:
    QUndoStack history_;
    FrameClock clock_;
    QRandomGenerator dice_ = QRandomGenerator::securelySeeded();
    quint64 gesture_ = 0;
    bool inGesture_ = false;
    bool held_ = false;
    bool predicting_ = false;
};

}  // namespace plab
