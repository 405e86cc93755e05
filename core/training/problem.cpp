#include "core/training/problem.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/decimal.h"
#include "core/training/learner.h"

namespace plab {
namespace {

/// Two steps, because rounding value × 10^places directly can miss by one near the limit.
double scaledDecimal(double value, int ownPlaces, int places) {
    return toInteger(value, ownPlaces) * powerOfTen(places - ownPlaces);
}

}  // namespace

Problem Problem::mostExact(const Experiment& experiment) {
    const auto exact = experiment.settings.arithmetic == Arithmetic::Float
                           ? std::nullopt
                           : Problem::in(Arithmetic::Exact, experiment);
    return exact && exact->surelyFits(exact->scaledStart(), 0)
               ? *exact
               : *Problem::in(Arithmetic::Float, experiment);
}

Problem::Problem(const Experiment& experiment)
    : experiment_(experiment),
      mapped_(mapData(experiment)),
      rule_{experiment.settings.tie, experiment.settings.rate,
            experiment.settings.fixedBias ? 0 : experiment.settings.rate,
            experiment.settings.learner->traits().takesMargin ? experiment.settings.margin : 0},

      start_(experiment.settings.start) {}

std::optional<Problem> Problem::in(Arithmetic arithmetic, const Experiment& experiment) {
    Problem problem(experiment);
    if (arithmetic == Arithmetic::Exact && !problem.scaleToIntegers()) return std::nullopt;
    problem.rows_ = problem.data().rowsForRule(arithmetic == Arithmetic::Exact);
    return problem;
}

bool Problem::scaleToIntegers() {
    const auto dataPlaces = data().places();
    const auto ratePlaces = decimalPlaces(rule_.weightStep);
    const auto startPlaces = decimalPlaces(start_.weights);
    const auto biasPlaces = decimalPlaces(start_.bias);
    const auto marginPlaces = decimalPlaces(rule_.margin);
    if (!dataPlaces || !ratePlaces || !startPlaces || !biasPlaces || !marginPlaces ||
        !learner().traits().canBeExact)
        return false;

    // A weight gains η·x, and the bias is added to w·x.
    const int weightPlaces = std::max({*startPlaces, *ratePlaces + *dataPlaces,
                                       *biasPlaces - *dataPlaces, *marginPlaces - *dataPlaces});
    const int zPlaces = weightPlaces + *dataPlaces;
    if (zPlaces > maxDecimals) return false;

    arithmetic_ = Arithmetic::Exact;
    rule_.isExact = true;
    startPlaces_ = *startPlaces;
    weightPlaces_ = weightPlaces;
    for (double& weight : start_.weights) weight = scaleWeight(weight);
    start_.bias = scaledDecimal(start_.bias, *biasPlaces, zPlaces);
    rule_.weightStep = scaledDecimal(rule_.weightStep, *ratePlaces, weightPlaces - *dataPlaces);
    rule_.biasStep = scaledDecimal(rule_.biasStep, *ratePlaces, zPlaces);
    rule_.margin = scaledDecimal(rule_.margin, *marginPlaces, zPlaces);

    dataScale_ = powerOfTen(*dataPlaces);
    weightScale_ = powerOfTen(weightPlaces);
    return true;
}

double Problem::scaleWeight(double weight) const {
    return arithmetic_ == Arithmetic::Exact ? scaledDecimal(weight, startPlaces_, weightPlaces_)
                                            : weight;
}

Neuron Problem::unscale(const Neuron& scaled) const {
    assert(scaled.weights.empty() || std::ssize(scaled.weights) == rows_.features);
    Neuron neuron{scaled.weights, scaled.bias};
    // Adding zero turns −0 into 0.
    for (double& weight : neuron.weights) weight = weight / (weightScale_ * scaled.divisor) + 0.0;
    neuron.bias = neuron.bias / (weightScale_ * dataScale_ * scaled.divisor) + 0.0;
    return neuron;
}

double Problem::z(const Neuron& scaled, Count row) const {
    return activation(scaled, rows_, row) / (weightScale_ * dataScale_ * scaled.divisor) + 0.0;
}

int Problem::answer(const Neuron& scaled, Count row) const {
    return answerFor(activation(scaled, rows_, row), rule_.tie);
}

bool Problem::isWrong(const Neuron& scaled, Count row) const {
    return answer(scaled, row) != rows_.labels[row];
}

bool Problem::corrects(const Neuron& scaled, Count row) const {
    return rule_.corrects(activation(scaled, rows_, row), rows_.labels[row]);
}

Count Problem::wrongRows(const Neuron& scaled) const {
    return countWrong(scaled, rule_.tie, rows_);
}

std::vector<double> Problem::zOfEveryRow(const Neuron& scaled) const {
    std::vector<double> z = sumsOfRows(scaled, rows_);
    const double unit = 1 / (weightScale_ * dataScale_ * scaled.divisor);
    for (double& value : z) value *= unit;
    return z;
}

std::optional<int> Problem::onlyAnswer(const Neuron& scaled, Count wrongRows) const {
    if (rows_.count == 0) return std::nullopt;
    const int first = answer(scaled, 0);
    // One answer for all gets exactly the other class wrong, so most lines are ruled out at once.
    if (wrongRows != (first > 0 ? rows_.count - data().positives() : data().positives()))
        return std::nullopt;
    for (Count row = 1; row < rows_.count; ++row)
        if (answer(scaled, row) != first) return std::nullopt;
    return first;
}

bool Problem::inRange(double value) const {
    return arithmetic_ == Arithmetic::Exact ? std::abs(value) < exactLimit : std::isfinite(value);
}

bool Problem::surelyFits(const Neuron& scaled, Count corrections) const {
    double bound = std::abs(scaled.bias) + corrections * rule_.biasStep;
    for (int feature = 0; feature < rows_.features; ++feature) {
        const double x = std::max(1.0, data().range(feature).magnitude() * dataScale_);
        bound += (std::abs(scaled.weights[feature]) + corrections * rule_.weightStep * x) * x;
    }
    // Doubled, to cover the rounding of the bound itself.
    return inRange(2 * bound);
}

bool Problem::fits(const Neuron& scaled, Count row) const {
    double sum = 0;
    for (int feature = 0; feature < rows_.features; ++feature) {
        const double product = scaled.weights[feature] * rows_.at(row, feature);
        sum += product;
        if (!inRange(scaled.weights[feature]) || !inRange(product) || !inRange(sum)) return false;
    }
    return inRange(scaled.bias) && inRange(sum + scaled.bias);
}

Judge::Judge(const Experiment& experiment)
    : problem_(Problem::mostExact(experiment)), scaled_(problem_.scaledStart()) {}

Judge::Judge(const DataPtr& data, const Neuron& neuron, Tie tie)
    : Judge(Experiment{data, {.start = neuron, .tie = tie}}) {}

Judge Judge::onRows(const DataPtr& inputs) const {
    Settings settings{.start = problem_.unscale({scaled_.weights, scaled_.bias}),
                      .tie = problem_.rule().tie};
    if (problem_.arithmetic() == Arithmetic::Float) settings.arithmetic = Arithmetic::Float;
    Judge judge(Experiment{inputs, settings});
    judge.scaled_.divisor = scaled_.divisor;
    return judge;
}

}  // namespace plab
