#pragma once

#include <cstdint>
#include <optional>

#include "core/data/mapped_data.h"
#include "core/training/rule.h"

namespace plab {

class Learner;

const Learner& rosenblatt();

enum class Arithmetic { Exact, Float };

struct Settings {
    Neuron start;
    double rate = 1;
    Count epochLimit = 100;
    Tie tie = Tie::Positive;
    bool fixedBias = false;
    /// With a seed, each epoch has its own row order.
    std::optional<std::uint64_t> shuffleSeed;
    /// Unset means exact while the numbers fit, and float otherwise.
    std::optional<Arithmetic> arithmetic;
    /// The start and all later weights belong to the mapped inputs.
    FeatureMap map = FeatureMap::None;
    /// Never null.
    const Learner* learner = &rosenblatt();
    /// If above zero, a row is also corrected while y·z is no more than this.
    double margin = 0;
    /// Steps are written with targets of 0 and 1 and a threshold θ = −b. The run is the same.
    bool thresholdNotation = false;
    TestChoice test;

    bool operator==(const Settings&) const = default;
};

/// Everything that decides a run. Cheap to copy, since the data is shared.
struct Experiment {
    DataPtr data;
    Settings settings;

    bool operator==(const Experiment&) const = default;
};

/// The lesson's settings for listings and gates; a zero start and rate 1 for other data.
Settings defaultSettings(const Dataset& data);
Experiment defaultExperiment(const DataPtr& data);

/// The data's default settings, as they suit the experiment's learner, feature map and test rows.
Experiment withDefaults(const Experiment& experiment);
/// A learner that has its own start and rate brings them, and takes them away again.
Experiment withLearner(const Experiment& experiment, const Learner& learner);
/// Other rows or another map. A rate that was the default becomes the default for the new inputs.
Experiment withInputs(const Experiment& experiment, const DataPtr& data, FeatureMap map);

/// Whether the line takes exactly the steps of Rosenblatt's rule, with no margin.
bool isPlainRosenblatt(const Settings& settings);

/// The experiment's training and test rows, after its feature map.
inline MappedDataPtr mapData(const Experiment& experiment, const Progress& progress = {}) {
    return mapData(experiment.data, experiment.settings.map, experiment.settings.test, progress);
}

/// The same run, with the training rows as the neuron sees them for its data.
Experiment withMapApplied(const Experiment& experiment, const Progress& progress = {});

Neuron zeroNeuron(int features);
/// Weights and bias in [−1, 1], with two decimals so that they can be worked by hand.
Neuron randomNeuron(int features, std::uint64_t seed);

/// Throws a Fault for settings that cannot be trained.
void validate(const Experiment& experiment);

/// Whether even the largest correction is too small to show in z.
bool underflows(const Experiment& experiment);

}  // namespace plab
