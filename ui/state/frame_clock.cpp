#include "ui/state/frame_clock.h"

namespace plab {

FrameClock::FrameClock() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, [this] {
        // After a stall the animation carries on from where it was seen last.
        constexpr double longestTick = 100;
        const double elapsed = sinceTick_.nsecsElapsed() / 1e6;
        sinceTick_.start();
        emit ticked(std::min(elapsed, longestTick));
    });
}

void FrameClock::setNeeded(const QObject* user, bool needed) {
    if (needed) {
        users_.insert(user);
    } else {
        users_.remove(user);
    }
    if (users_.isEmpty() || byHand_) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        sinceTick_.start();
        timer_.start();
    }
}

void FrameClock::useManualTime() {
    byHand_ = true;
    timer_.stop();
}

}  // namespace plab
