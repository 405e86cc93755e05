#pragma once

#include "core/learners/pocket.h"

namespace plab {

/// The best that the rule does on an experiment's mapped features.
struct FeatureTrial {
    RunPtr run;
    bool separable = false;
    /// The run's answer if it converged, and the pocket's otherwise.
    KeptLine kept;
    /// Set if the pocket could judge only that many lines.
    std::optional<Count> judgedLines;
    /// The rows that the kept line gets wrong, ascending.
    std::vector<Count> wrongRows;
    /// The run without those rows, if they are few.
    RunPtr withoutWrongRows;
};

FeatureTrial tryFeatures(const Experiment& asked, const Progress& progress);

}  // namespace plab
