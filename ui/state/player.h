#pragma once

#include <memory>
#include <optional>

#include "core/training/playhead.h"
#include "ui/state/frame_clock.h"

namespace plab {

/// What to draw right now: a moment, and how far its animation has come.
struct Frame {
    Playhead at;
    /// From 0 to 1; 1 at rest.
    double phase = 1;
    /// Steps pass too quickly to be read, so only the line should move.
    bool hurried = false;
    /// This is one of several corrections that are passed on the way to the playhead.
    bool sweeping = false;

    bool operator==(const Frame&) const = default;
};

/// Moves the playhead along a run. The playhead arrives at once and the animation catches up, so a
/// key pressed mid-animation acts on where the last key led.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(FrameClock& clock);
    ~Player() override;

    void setTrack(std::shared_ptr<const Track> track);
    /// Null until the first run has arrived.
    const Track* track() const { return track_.get(); }
    /// For a learner that has no single corrections: only epochs, each taking this long at 1×.
    void setEpochsOnly(double milliseconds);
    bool epochsOnly() const { return epochMilliseconds_.has_value(); }

    Playhead playhead() const { return playhead_; }
    Frame frame() const;
    bool atStart() const;
    bool atEnd() const;
    bool playing() const { return playing_; }
    Unit unit() const { return unit_; }
    double speed() const { return speed_; }

    void forward(Unit unit);
    /// Animates forward to any later moment.
    void forwardTo(Playhead target);
    void back(Unit unit);
    void seek(Playhead playhead);
    /// Stands still in the middle of an animation, until the playhead next moves.
    void pose(const Frame& frame);
    /// Playing from the end starts again.
    void setPlaying(bool playing);
    void setUnit(Unit unit);
    void setSpeed(double speed);

signals:
    void frameChanged();
    /// The user, or playing, sent the playhead somewhere.
    void moved();
    /// Playing, the unit or the speed.
    void modeChanged();

private:
    /// Times are in milliseconds at 1×.
    struct Animation {
        /// Corrections or epochs.
        Unit unit = Unit::Correction;
        /// Those already passed, and those to sweep through. None are swept if the playhead's own
        /// step is shown.
        Count passed = 0;
        Count swept = 0;
        double duration = 0;
        double elapsed = 0;
    };

    void beginStep(Unit unit);
    void beginMove(Playhead target);
    void tick(double milliseconds);
    void announce();

    FrameClock& clock_;
    std::shared_ptr<const Track> track_;
    Playhead playhead_;
    std::optional<Animation> animation_;
    std::optional<Frame> pose_;
    std::optional<double> epochMilliseconds_;
    Unit unit_ = Unit::Correction;
    double speed_ = 1;
    bool playing_ = false;
};

}  // namespace plab
