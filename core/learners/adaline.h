#pragma once

#include "core/training/learner.h"

namespace plab {

/// Widrow and Hoff's rule: every visit adds η·(y − z)·x to w and η·(y − z) to b. Its loss is the
/// mean of (y − z)², and it runs to the epoch limit unless it diverges.
const Learner& adalineLearner();

/// The `findings` of its runs.
struct AdalineFindings {
    /// The default rate, at which it cannot diverge.
    double safeRate = 0;
    double startLoss = 0;
};

}  // namespace plab
