#pragma once

#include "core/training/learner.h"

namespace plab {

/// Widrow and Hoff's rule: every visit adds η·(y − z)·x to w and η·(y − z) to b. Its loss is the
/// mean of (y − z)², and it runs to the epoch limit unless it diverges.
const Learner& adalineLearner();

/// The default rate: 1 / max(‖x‖² + 1), rounded down to one digit. Adaline is stable below twice
/// that.
double safeAdalineRate(const Dataset& inputs);

}  // namespace plab
