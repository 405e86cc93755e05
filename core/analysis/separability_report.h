#pragma once

#include "core/analysis/separability.h"

namespace plab {

/// What geometry says about the inputs that the neuron sees, and about a fixed bias if there is
/// one.
struct SeparabilityReport {
    MappedDataPtr mapped;
    DataPtr data;
    Separability geometry;
    /// Only for Rosenblatt's own rule.
    std::optional<Convergence> withFixedBias;
    double bias = 0;
};

/// The experiment without the settings that cannot change its report, so that changing those
/// starts no new work.
Experiment separabilityQuestion(const Experiment& experiment);
SeparabilityReport findSeparability(const Experiment& question, const Progress& progress);

}  // namespace plab
