#pragma once

#include <QString>
#include <span>

#include "core/training/run.h"

namespace plab {

/// A neuron that was solved for, and so has no last digit: six digits for the larger weight with
/// zeros kept, and the other numbers to match. None gets fewer than four.
QString solvedNeuronText(const Neuron& neuron);
/// A neuron of a run: every digit if the run is exact.
QString learnedNeuronText(const Neuron& neuron, const Run& run);
/// "39, 1, 0". The middle of a long run is left out.
QString correctionsText(const Run& run);
/// The first few rows, counted from 1.
QString rowListText(std::span<const Count> rows);

}  // namespace plab
