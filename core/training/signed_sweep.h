#pragma once

#include "core/training/sweep.h"

// The sweep of sweep.h for signed rows, in integers. It gives exactly the results of `rule.h` while
// the run stays within exact arithmetic.

namespace plab {

/// Whether the rows are signed, and the neuron and each correction are within exact arithmetic.
bool canSweepSigned(const Rule& rule, const Neuron& neuron, const Rows& rows);

Swept sweepSigned(const Rule& rule, Neuron& neuron, const RowStretch& stretch, Count maxCorrections,
                  Count* correctedPlaces);

}  // namespace plab
