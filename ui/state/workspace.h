#pragma once

#include <QRandomGenerator>

#include "ui/state/actions.h"
#include "ui/state/frame_clock.h"
#include "ui/state/undo_history.h"

namespace plab {

class DataList;

/// What all state in one window shares: the undo history, the clock and the way to the user.
class Workspace : public QObject {
    Q_OBJECT

public:
    UndoHistory& history() { return history_; }
    Actions& actions() { return actions_; }
    FrameClock& clock() { return clock_; }

    /// For the buttons that pick something at random.
    QRandomGenerator& random() { return random_; }

    /// The edits made while a gesture lasts, such as one drag, undo together.
    void setInGesture(bool inGesture) { history_.setInGesture(inGesture); }

    /// The Lab's list of the user's data sets.
    DataList& dataList() const {
        Q_ASSERT(dataList_);
        return *dataList_;
    }
    void setDataList(DataList& list) { dataList_ = &list; }

    /// How runs end is kept back until the playhead gets there.
    bool holdsOutcome() const { return held_ || predicting_; }
    void setOutcomeHeld(bool held) {
        if (std::exchange(held_, held) != held) emit outcomeHoldingChanged();
    }
    /// The student is asked for each step before it is shown.
    bool predicting() const { return predicting_; }
    void setPredicting(bool predicting) {
        if (std::exchange(predicting_, predicting) != predicting) emit outcomeHoldingChanged();
    }

signals:
    void outcomeHoldingChanged();
    /// A plain-text message, such as why an edit was refused.
    void notice(const QString& message);
    /// A page asks for the built-in lesson of that name.
    void lessonWanted(const QString& name);
    /// A page asks to choose other columns of the data, or just two of them.
    void columnsWanted(bool pair);
    /// A page asks for a table of test rows.
    void testTableWanted();

private:
    UndoHistory history_;
    FrameClock clock_;
    Actions actions_{};
    QRandomGenerator random_ = QRandomGenerator::securelySeeded();
    DataList* dataList_ = nullptr;
    bool held_ = false;
    bool predicting_ = false;
};

}  // namespace plab
