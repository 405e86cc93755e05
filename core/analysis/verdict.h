#pragma once

#include "core/analysis/separability.h"

namespace plab {

/// What geometry says about the inputs that the neuron sees, and about a fixed bias if there is
/// one.
struct Verdict {
    MappedDataPtr mapped;
    DataPtr data;
    Separability geometry;
    /// Only for Rosenblatt's own rule.
    std::optional<Convergence> withFixedBias;
    double bias = 0;
};

/// The experiment without the settings that cannot change its verdict, so that changing those
/// starts no new work.
Experiment verdictQuestion(const Experiment& experiment);
Verdict findVerdict(const Experiment& question, const Progress& progress);

}  // namespace plab
