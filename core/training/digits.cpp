#include "core/training/digits.h"

#include <algorithm>

#include "core/decimal.h"

namespace plab {

Neuron roundToDigits(Neuron neuron, int digits) {
    for (double& weight : neuron.weights) weight = roundToDigits(weight, digits);
    neuron.bias = roundToDigits(neuron.bias, digits);
    return neuron;
}

bool givesSameResult(const Judge& judge, Count wrongRows, const Neuron& written) {
    const Problem& problem = judge.problem();
    return Judge(problem.mapped()->inputs(), written, problem.rule().tie).wrongRows() == wrongRows;
}

int digitsToShow(const Judge& judge, Count wrongRows) {
    // A mean of an exact run's lines has no last digit.
    if (judge.problem().arithmetic() == Arithmetic::Exact && judge.scaled().divisor == 1)
        return allDigits;
    const Neuron neuron = judge.neuron();
    int digits = usualDigits;
    if (std::ssize(neuron.weights) > mostWeightsShown) return digits;
    while (digits < allDigits && !givesSameResult(judge, wrongRows, roundToDigits(neuron, digits)))
        ++digits;
    return digits;
}

}  // namespace plab
