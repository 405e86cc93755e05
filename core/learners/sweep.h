#pragma once

// The rule over many rows, on the widest vector unit that the processor has. The vectors only skip
// rows that are strictly on their own side; `Rule::visit` decides about all others.

#include "core/learners/rule.h"

namespace plab {

struct Swept {
    Count visits = 0;
    Count corrections = 0;
};

/// Visits rows [first, last), and stops early straight after correction `maxCorrections` (≥ 1).
Swept sweep(const Rule& rule, Neuron& neuron, const Rows& rows, Count first, Count last,
            Count maxCorrections);

/// The rows whose answer is wrong. Counting may stop once it has reached `enough`.
Count countWrong(const Neuron& neuron, Tie tie, const Rows& rows, Count enough = maxRows);

}  // namespace plab
