#pragma once

#include "core/training/sweep.h"

// The functions of sweep.h, for packed rows. They give exactly the results of `rule.h`.

namespace plab {

Swept sweepPacked(const Rule& rule, Neuron& neuron, const RowStretch& stretch, Count maxCorrections,
                  Count* correctedPlaces);
Count countWrongPacked(const Neuron& neuron, Tie tie, const Rows& rows, Count enough);
/// `z` has room for every row.
void sumPacked(const Neuron& neuron, const Rows& rows, double* z);

}  // namespace plab
