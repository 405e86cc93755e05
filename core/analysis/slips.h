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
    Rounded,             ///< Right numbers, given to too few decimal places.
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

/// The decimal places to which a number must agree: four, as the handout prints them, or more for a
/// tiny step.
int placesWanted(const Run& run);

/// `guess` is the neuron after the step, or nothing for "no correction".
Slip diagnose(const Run& run, const Moment& moment, const std::optional<Neuron>& guess);

}  // namespace plab
