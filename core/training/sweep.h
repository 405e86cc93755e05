#pragma once

// The rule over many rows, on the widest vector unit that the processor has.

#include <array>

#include "core/training/rule.h"

namespace plab {

/// Places [first, last) of an epoch's order of rows.
struct RowStretch {
    Rows rows;
    Count first = 0;
    Count last = 0;
    /// The row at each place, if that is not the place itself. Only packed rows have one.
    const int* order = nullptr;

    Count row(Count place) const { return order ? order[place] : place; }
};

struct Swept {
    Count visits = 0;
    Count corrections = 0;
};

/// Visits the rows, and stops early straight after correction `maxCorrections` (≥ 1).
/// `correctedPlaces`, if given, has room for every row of the stretch, and receives the place of
/// each correction.
Swept sweep(const Rule& rule, Neuron& neuron, const RowStretch& stretch, Count maxCorrections,
            Count* correctedPlaces = nullptr);

/// The rows whose answer is wrong. Counting may stop once it has reached `enough`.
Count countWrong(const Neuron& neuron, Tie tie, const Rows& rows, Count enough = maxRows);

/// Each row's z. For packed rows it is right to about four digits, and always in its sign.
std::vector<double> sumsOfRows(const Neuron& neuron, const Rows& rows);

}  // namespace plab
