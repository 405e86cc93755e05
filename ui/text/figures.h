#pragma once

#include <QString>
#include <span>

#include "core/training/run.h"

namespace plab {

/// A neuron that was solved for, and so has no last digit: six digits for the larger weight with
/// zeros kept, and the other numbers to match. It gets more if those would give another result.
QString solvedNeuronText(const Judge& judge);
/// A neuron of a run, with the digits that give its result: all of them if the run is exact.
QString learnedNeuronText(const Judge& judge, Count wrongRows);
/// A value of a row: as it was given, or rounded if a feature map left it no last digit.
QString rowValueText(const Dataset& data, Count row, int feature, int places = 0);
/// "39, 1, 0". The middle of a long run is left out.
QString correctionsText(const Run& run);
/// The first few rows, counted from 1.
QString rowListText(const Dataset& data, std::span<const Count> rows);

}  // namespace plab
