#pragma once

#include <optional>

#include "core/training/run.h"

namespace plab {

/// Larger tables are not tried, since two runs on them would keep a preview waiting.
constexpr Count scalingTrialValues = 400'000;

/// The same run on raw and on standardised features.
struct ScalingTrial {
    Count rawWrongRows = 0;
    Count wrongRows = 0;
    bool rawConverges = false;
    bool converges = false;

    /// Standardising makes the run converge, or cuts its wrong rows to a quarter.
    bool helps() const {
        return !rawConverges && (converges || (rawWrongRows > 0 && 4 * wrongRows <= rawWrongRows));
    }
};

/// Nothing for a table past `scalingTrialValues`, or if either run cannot be trained.
std::optional<ScalingTrial> tryScaling(Experiment experiment, const Progress& progress = {});

enum class ScalingReason {
    /// A line through such rows needs a bias that takes very many corrections to build.
    FarFromOrigin,
    /// The corrections of the largest feature drown those of the smallest.
    UnlikeSizes
};

/// Why standardising might help, if the run ran out of epochs on raw rows.
std::optional<ScalingReason> reasonToScale(const Run& run);

}  // namespace plab
