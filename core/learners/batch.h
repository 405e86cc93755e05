#pragma once

#include "core/training/learner.h"

namespace plab {

/// Judges every row of an epoch by the line that began it, and then adds all their corrections at
/// once. A state's `sums` are the corrections of its epoch so far.
const Learner& batchLearner();

}  // namespace plab
