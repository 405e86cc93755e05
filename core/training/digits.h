#pragma once

#include "core/training/problem.h"

namespace plab {

/// Numbers that have no last digit are shown to this many, unless the result needs more.
constexpr int usualDigits = 7;

/// A neuron with more weights than this is never written out in full.
constexpr int mostWeightsShown = 4;

Neuron roundToDigits(Neuron neuron, int digits);

/// Whether someone who works with `written` gets as many rows wrong as the judge does.
bool givesSameResult(const Judge& judge, Count wrongRows, const Neuron& written);

/// The significant digits to show of the judge's neuron: all of them in exact arithmetic, and
/// otherwise the fewest, from `usualDigits` up, that give the same result.
int digitsToShow(const Judge& judge, Count wrongRows);

}  // namespace plab
