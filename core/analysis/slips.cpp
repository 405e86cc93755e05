#include "core/analysis/slips.h"

#include <algorithm>
#include <cmath>

namespace plab {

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
    const auto agrees = [rate](double typed, double value) {
        return std::abs(typed - value) <= std::min(0.51e-4, rate / 1000) + 1e-12 * std::abs(value);
    };
    // Whether each guessed weight is the old one plus `step`, times x unless that was left out.
    const auto weightsMovedBy = [&](double step, bool timesInput = true) {
        for (int feature = 0; feature < run.data().features(); ++feature) {
            const double x = timesInput ? run.data().at(visit.row, feature) : 1;
            if (!agrees(guess->weights[feature], before.weights[feature] + step * x)) return false;
        }
        return true;
    };
    const auto biasMovedBy = [&](double step) { return agrees(guess->bias, before.bias + step); };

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
