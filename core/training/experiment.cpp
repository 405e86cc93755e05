#include "core/training/experiment.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/fault.h"
#include "core/random.h"
#include "core/training/learner.h"

namespace plab {

Settings defaultSettings(const Dataset& data) {
    const Neuron zero = zeroNeuron(data.features());
    switch (data.names().subject) {
    case Subject::Listings:
        return {.start = data.names().builtIn == "toy" ? zero : Neuron{{0.8, 0.2}, -6},
                .rate = 0.08,
                .epochLimit = 60};
    case Subject::Gate: return {.start = zero, .epochLimit = 60, .tie = Tie::Mistake};
    case Subject::Table: break;
    }
    return {.start = zero};
}

Experiment defaultExperiment(const DataPtr& data) {
    return {data, defaultSettings(*data)};
}

Experiment withDefaults(const Experiment& experiment) {
    Experiment usual = defaultExperiment(experiment.data);
    usual.settings.map = experiment.settings.map;
    usual.settings.test = experiment.settings.test;
    usual.settings.learner = experiment.settings.learner;
    usual.settings.thresholdNotation = experiment.settings.thresholdNotation;
    // Mapping needs settings that hold together.
    validate(usual);
    usual.settings.learner->setOwnDefaults(usual);
    return usual;
}

Experiment withLearner(const Experiment& experiment, const Learner& learner) {
    Experiment next = experiment;
    next.settings.learner = &learner;
    const Settings before = withDefaults(experiment).settings;
    const Settings after = withDefaults(next).settings;
    if (before.rate != after.rate) next.settings.rate = after.rate;
    if (before.start != after.start) next.settings.start = after.start;
    return next;
}

Experiment withInputs(const Experiment& experiment, const DataPtr& data, FeatureMap map) {
    Experiment next{data, experiment.settings};
    next.settings.map = map;
    if (experiment.settings.rate == withDefaults(experiment).settings.rate)
        next.settings.rate = withDefaults(next).settings.rate;
    return next;
}

bool isPlainRosenblatt(const Settings& settings) {
    return settings.learner->traits().followsRosenblatt && settings.margin == 0;
}

Experiment withMapApplied(const Experiment& experiment, const Progress& progress) {
    const MappedDataPtr mapped = mapData(experiment, progress);
    // The pointer shares the map's lifetime, so that `mapData` finds it again.
    Experiment applied{{mapped, mapped->inputs().get()}, experiment.settings};
    applied.settings.map = FeatureMap::None;
    applied.settings.test = {};
    return applied;
}

Neuron zeroNeuron(int features) {
    return {std::vector<double>(features), 0};
}

Neuron randomNeuron(int features, std::uint64_t seed) {
    Random random(seed);
    Neuron neuron = zeroNeuron(features);
    for (double& weight : neuron.weights) weight = random.integer(-100, 100) / 100.0;
    neuron.bias = random.integer(-100, 100) / 100.0;
    return neuron;
}

void validate(const Experiment& experiment) {
    const Settings& settings = experiment.settings;
    const auto finite = [](double value) { return std::isfinite(value); };
    if (std::ssize(settings.start.weights) != experiment.data->features())
        throw Fault(FaultCode::WrongWeightCount, experiment.data->features());
    if (!std::ranges::all_of(settings.start.weights, finite) || !finite(settings.start.bias))
        throw Fault(FaultCode::BadStart);
    if (!finite(settings.rate) || settings.rate <= 0) throw Fault(FaultCode::BadRate);
    if (settings.epochLimit < 1 || settings.epochLimit > maxEpochs)
        throw Fault(FaultCode::BadEpochLimit);
    if (!finite(settings.margin) || settings.margin < 0) throw Fault(FaultCode::BadMargin);
    if (!(settings.test.share >= 0 && settings.test.share < 1))
        throw Fault(FaultCode::BadTestShare);
    if (settings.test.data && settings.test.data->features() != experiment.data->features())
        throw Fault(FaultCode::TestFeaturesDiffer, settings.test.data->features(),
                    {std::to_string(experiment.data->features())});
    if (isCurved(settings.map) && experiment.data->features() != 2)
        throw Fault(FaultCode::NeedsTwoFeatures, experiment.data->features());
}

bool underflows(const Experiment& experiment) {
    const double largest = withMapApplied(experiment).data->magnitude();
    return largest > 0 &&
           experiment.settings.rate * largest * largest < std::numeric_limits<double>::min();
}

}  // namespace plab
