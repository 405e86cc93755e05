#pragma once

#include "core/training/learner.h"

namespace plab {

/// Rosenblatt's run, whose answer is the mean of the neuron after every visit so far.
const Learner& averagedLearner();

}  // namespace plab
