#pragma once

#include "core/data/dataset.h"
#include "core/neuron.h"
#include "core/progress.h"

namespace plab {

/// Takes one feature to mean 0 and standard deviation 1. A constant feature becomes 0.
struct Standardiser {
    double mean = 0;
    double deviation = 1;

    /// Halved first, so that the difference cannot overflow.
    double operator()(double value) const { return (value * 0.5 - mean * 0.5) / (deviation * 0.5); }
};

/// One for each feature, with the deviation of the whole population, as scikit-learn has it.
std::vector<Standardiser> standardisers(const Dataset& data, const Progress& progress = {});

/// The neuron on the original features that equals this one on the standardised features.
Neuron inOriginalUnits(Neuron neuron, std::span<const Standardiser> features);
/// The reverse of `inOriginalUnits`.
Neuron inStandardUnits(Neuron neuron, std::span<const Standardiser> features);

}  // namespace plab
