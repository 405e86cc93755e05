#include "core/analysis/comparison.h"

#include <algorithm>

namespace plab {

Confusion confusion(const Dataset& data, const Judge& judge) {
    Count alarms = 0;
    Count caught = 0;
    const std::vector<double> z = judge.problem().zOfEveryRow(judge.scaled());
    for (Count row = 0; row < data.size(); ++row) {
        const Count alarm = answerFor(z[row], judge.problem().rule().tie) > 0;
        alarms += alarm;
        caught += alarm * (data.label(row) > 0);
    }
    return {caught, data.positives() - caught, alarms - caught};
}

Count agreement(const Dataset& data, const Judge& first, const Judge& second) {
    Count same = 0;
    for (Count row = 0; row < data.size(); ++row) same += first.answer(row) == second.answer(row);
    return same;
}

Baseline baseline(const Dataset& data) {
    const Count negatives = data.size() - data.positives();
    Neuron neuron = zeroNeuron(data.features());
    neuron.bias = data.positives() > negatives ? 1 : -1;
    return {neuron, std::min(data.positives(), negatives)};
}

Experiment withScikitConventions(const Experiment& experiment) {
    return {experiment.data,
            {.start = zeroNeuron(experiment.data->features()),
             .rate = experiment.settings.rate,
             .epochLimit = experiment.settings.epochLimit,
             .tie = Tie::Mistake,
             .arithmetic = Arithmetic::Float,
             .map = experiment.settings.map,
             .test = experiment.settings.test}};
}

}  // namespace plab
