#pragma once

#include <algorithm>
#include <functional>

#include "ui/state/frame_clock.h"

namespace plab {

/// A short animation: a share that runs from 0 to 1 on the clock, and rests at 1.
class Tween : public QObject {
public:
    Tween(FrameClock& clock, double milliseconds, std::function<void()> onFrame)
        : clock_(clock), onFrame_(std::move(onFrame)) {
        connect(&clock, &FrameClock::ticked, this, [this, milliseconds](double elapsed) {
            if (running()) moveTo(share_ + elapsed / milliseconds);
        });
    }
    ~Tween() override { clock_.setNeeded(this, false); }

    void start() { moveTo(0); }
    double share() const { return share_; }
    bool running() const { return share_ < 1; }

private:
    void moveTo(double share) {
        share_ = clock_.reducedMotion() ? 1 : std::min(share, 1.0);
        clock_.setNeeded(this, running());
        onFrame_();
    }

    FrameClock& clock_;
    std::function<void()> onFrame_;
    double share_ = 1;
};

}  // namespace plab
