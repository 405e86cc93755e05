#pragma once

#include <array>

#include "ui/state/train_state.h"

namespace plab {

/// The runs on both sets of listings, under one playhead that steps by epoch.
class SideBySide : public QObject {
    Q_OBJECT

public:
    SideBySide(Training& training, TrainState& state);

    /// Whether the data is one of the two sets.
    bool isOffered() const;
    bool isOn() const { return state_.value().sideBySide && isOffered(); }
    /// Turning it on starts from the epoch that the single run is at.
    void setOn(bool on);

    Player& player() { return player_; }
    /// The cheaper listings first. Either is null until it has been trained.
    std::array<RunPtr, 2> wholeRuns() const;
    /// The same, cut at the playhead while outcomes are held.
    std::array<RunPtr, 2> runs() const;

signals:
    /// `isOn`, `isOffered` or the runs.
    void changed();

private:
    void follow();
    Count finishedEpochs() const;

    Training& training_;
    TrainState& state_;
    Player player_;
    Count heldEpochs_ = 0;
};

}  // namespace plab
