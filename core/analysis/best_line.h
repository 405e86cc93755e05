#pragma once

#include <span>

#include "core/progress.h"
#include "core/training/rule.h"

namespace plab {

/// The search is exhaustive up to this many distinct points, and for separable data of any size.
constexpr Count bestLineExactPoints = 10'000;

struct BestLine {
    /// Has no weights if always giving one answer is best.
    Neuron neuron;
    /// As `Judge` counts them under `Tie::Positive`.
    Count wrongRows = 0;
    /// No line does better. Otherwise this is the best found: the data is past the size above, or
    /// the best line passes between rows that are closer than doubles can tell.
    bool exact = true;
};

/// The line with the fewest wrong rows, in the middle of the room that it has. It is never worse
/// than any of the `known` lines. Throws a Fault unless the data has two features.
BestLine bestLine(const DataPtr& data, const Progress& progress = {},
                  std::span<const Neuron> known = {});

}  // namespace plab
