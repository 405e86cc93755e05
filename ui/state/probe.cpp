// Apart from TrainState, so that the lesson reader can be linked without the window.

#include "ui/state/train_state.h"

namespace plab {

Probe Probe::of(const Listing& listing) {
    const LabelledPoint point = toPoint(listing);
    return {{point.x, point.y}, listing};
}

}  // namespace plab
