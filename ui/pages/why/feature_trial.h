#pragma once

#include "core/analysis/feature_map.h"
#include "core/learners/pocket.h"

namespace plab {

struct FeatureQuestion {
    Experiment experiment;
    FeatureMap map = FeatureMap::None;

    bool operator==(const FeatureQuestion&) const = default;
};

/// The same rule and settings, trained on mapped features.
struct FeatureTrial {
    DataPtr original;
    std::shared_ptr<const MappedData> mapped;
    bool separable = false;
    /// Null if the map takes no row.
    RunPtr run;
    /// The run's last line if it converged, and the pocket's otherwise.
    Pocket kept;
    /// The rows of the original data that the kept line gets wrong, ascending.
    std::vector<Count> wrongRows;
    /// The run without those rows, if they are few.
    RunPtr withoutWrongRows;
};

/// `earlier` saves mapping the same data again, and lets the plane keep its picture of the rows.
FeatureTrial tryFeatures(const FeatureQuestion& question, const Progress& progress,
                         const FeatureTrial& earlier);

}  // namespace plab
