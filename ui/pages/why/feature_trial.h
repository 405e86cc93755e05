#pragma once

#include "core/learners/pocket.h"

namespace plab {

/// The best that the rule does on an experiment's mapped features.
struct FeatureTrial {
    RunPtr run;
    bool separable = false;
    /// The run's last line if it converged, and the pocket's otherwise.
    Pocket kept;
    /// The rows that the kept line gets wrong, ascending.
    std::vector<Count> wrongRows;
    /// The run without those rows, if they are few.
    RunPtr withoutWrongRows;
};

FeatureTrial tryFeatures(const Experiment& asked, const Progress& progress);

}  // namespace plab
