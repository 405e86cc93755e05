#pragma once

#include "core/count.h"

namespace plab {

enum class Unit { Row, Correction, Epoch };

/// An intention, such as "correction 12" or "the end", which stays meaningful after retraining.
/// A count beyond the run means its end.
struct Playhead {
    Unit unit = Unit::Row;
    Count count = 0;

    static constexpr Playhead start() { return {}; }
    static constexpr Playhead end() { return {Unit::Epoch, maxEpochs + 1}; }
    bool operator==(const Playhead&) const = default;
};

/// What a playhead moves along: the run of any learner that works in epochs.
class Track {
public:
    virtual ~Track() = default;

    virtual Count epochs() const = 0;
    virtual Count stepsPerEpoch() const = 0;
    virtual Count corrections() const = 0;
    virtual Count correctionsUpTo(Count step) const = 0;
    /// For a correction from 1 to `corrections()`.
    virtual Count stepOfCorrection(Count correction) const = 0;

    /// If so, an epoch is shown as one move, and not swept through.
    virtual bool movesOncePerEpoch() const { return false; }

    Count steps() const { return epochs() * stepsPerEpoch(); }
    /// The same moment, with a count that this run really has.
    Playhead resolve(Playhead playhead) const;
    Count stepOf(Playhead playhead) const;
    Playhead next(Playhead from, Unit unit) const;
    Playhead previous(Playhead from, Unit unit) const;
};

/// A track on which each epoch is one step and one correction.
class EpochTrack : public Track {
public:
    Count stepsPerEpoch() const final { return 1; }
    bool movesOncePerEpoch() const final { return true; }
    Count corrections() const final { return epochs(); }
    Count correctionsUpTo(Count step) const final { return step; }
    Count stepOfCorrection(Count correction) const final { return correction; }
};

}  // namespace plab
