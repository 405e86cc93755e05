#include "core/analysis/slips.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/decimal.h"

namespace plab {

int placesWanted(const Run& run) {
    return std::max(4, 2 - static_cast<int>(std::floor(std::log10(run.settings().rate))));
}

Slip diagnose(const Run& run, const Moment& moment, const std::optional<Neuron>& guess) {
    const Visit& visit = *moment.visit;
    if (guess.has_value() != visit.corrected) {
        if (visit.z == 0) return Slip::TieRule;
        return visit.corrected ? Slip::MissedCorrection : Slip::NeedlessCorrection;
    }
    if (!guess) return Slip::None;

    const Neuron& before = moment.before.neuron;
    const Neuron& after = moment.after.neuron;
    const double rate = run.settings().rate;
    const double y = run.data().label(visit.row);
    const auto agreesTo = [](int places, double typed, double value) {
        return std::abs(typed - value) <= 0.51 * powerOfTen(-places) + 1e-12 * std::abs(value);
    };
    const auto agrees = std::bind_front(agreesTo, placesWanted(run));
    // A number that was left as it stood is a slip, however close the right one is.
    const auto isRoundingOf = [&](double typed, double old, double value) {
        return agrees(typed, value) ||
               (typed != old &&
                agreesTo(std::max(1, decimalPlaces(typed).value_or(maxDecimals)), typed, value));
    };
    bool rounded = isRoundingOf(guess->bias, before.bias, after.bias);
    for (int feature = 0; feature < run.data().features(); ++feature)
        rounded &=
            isRoundingOf(guess->weights[feature], before.weights[feature], after.weights[feature]);
    // Whether each guessed weight is the old one plus `step`, times x unless that was left out.
    const auto weightsMovedBy = [&](double step, bool timesInput = true) {
        for (int feature = 0; feature < run.data().features(); ++feature) {
            const double x = timesInput ? run.data().at(visit.row, feature) : 1;
            if (!agrees(guess->weights[feature], before.weights[feature] + step * x)) return false;
        }
        return true;
    };
    const auto biasMovedBy = [&](double step) { return agrees(guess->bias, before.bias + step); };

    if (rounded && !(weightsMovedBy(rate * y) && agrees(guess->bias, after.bias)))
        return Slip::Rounded;
    if (!weightsMovedBy(rate * y)) {
        if (weightsMovedBy(-rate * y)) return Slip::SignOfY;
        if (weightsMovedBy(y)) return Slip::ForgotRate;
        if (weightsMovedBy(rate * y, false)) return Slip::ForgotInput;
        return agrees(guess->weights[0], after.weights[0]) ? Slip::SecondWeight : Slip::FirstWeight;
    }
    if (agrees(guess->bias, after.bias)) return Slip::None;
    if (run.settings().fixedBias) return Slip::MovedFixedBias;
    if (biasMovedBy(0)) return Slip::ForgotBias;
    if (biasMovedBy(-rate * y)) return Slip::SignOfY;
    return biasMovedBy(y) ? Slip::ForgotRateInBias : Slip::Bias;
}

}  // namespace plab
