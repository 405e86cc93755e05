#include "core/training/digits.h"

#include "core/decimal.h"

namespace plab {

Neuron roundToDigits(Neuron neuron, int digits) {
    for (double& weight : neuron.weights) weight = roundToDigits(weight, digits);
    neuron.bias = roundToDigits(neuron.bias, digits);
    return neuron;
}

bool givesSameResult(const Judge& judge, Count wrongRows, const Neuron& written) {
    Experiment experiment = judge.problem().experiment();
    experiment.settings = {
        .start = written, .tie = experiment.settings.tie, .map = experiment.settings.map};
    return Judge(experiment).wrongRows() == wrongRows;
}

int digitsToShow(const Judge& judge, Count wrongRows) {
    if (judge.problem().arithmetic() == Arithmetic::Exact) return allDigits;
    const Neuron neuron = judge.neuron();
    int digits = usualDigits;
    while (digits < allDigits && !givesSameResult(judge, wrongRows, roundToDigits(neuron, digits)))
        ++digits;
    return digits;
}

}  // namespace plab
