#pragma once

#include <optional>

#include "core/training/moment.h"

namespace plab {

/// What a student most likely did wrong in predicting a step.
enum class Slip {
    None,
    TieRule,             ///< Misjudged a row with z = 0.
    MissedCorrection,    ///< Left a wrong row alone.
    NeedlessCorrection,  ///< Corrected a right row.
    SignOfY,
    ForgotRate,
    ForgotRateInBias,
    ForgotInput,  ///< Added η·y to the weights, without x.
    ForgotBias,
    MovedFixedBias,
    FirstWeight,
    SecondWeight,
    Bias,
};

/// `guess` is the neuron after the step, or nothing for "no correction". A number counts as right
/// when it agrees to four decimal places, as the handout prints them, or finer for a tiny step.
Slip diagnose(const Run& run, const Moment& moment, const std::optional<Neuron>& guess);

}  // namespace plab
