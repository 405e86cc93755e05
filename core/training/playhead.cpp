#include "core/training/playhead.h"

namespace plab {

Playhead Track::resolve(Playhead playhead) const {
    if (playhead.count <= 0 || steps() == 0) return Playhead::start();
    const Count available = playhead.unit == Unit::Row          ? steps()
                            : playhead.unit == Unit::Correction ? corrections()
                                                                : epochs();
    return playhead.count <= available ? playhead : Playhead{Unit::Epoch, epochs()};
}

Count Track::stepOf(Playhead playhead) const {
    const auto [unit, count] = resolve(playhead);
    if (unit == Unit::Correction) return stepOfCorrection(count);
    return unit == Unit::Epoch ? count * stepsPerEpoch() : count;
}

Playhead Track::next(Playhead from, Unit unit) const {
    const Count step = stepOf(from);
    if (step == steps()) return from;
    const Count done = unit == Unit::Row          ? step
                       : unit == Unit::Correction ? correctionsUpTo(step)
                                                  : step / stepsPerEpoch();
    const Playhead wanted{unit, done + 1};
    return resolve(wanted) == wanted ? wanted : Playhead::end();
}

Playhead Track::previous(Playhead from, Unit unit) const {
    const Count before = stepOf(from) - 1;
    if (before <= 0) return Playhead::start();
    return resolve({unit, unit == Unit::Row          ? before
                          : unit == Unit::Correction ? correctionsUpTo(before)
                                                     : before / stepsPerEpoch()});
}

}  // namespace plab
