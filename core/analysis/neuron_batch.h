#pragma once

// The start map's own copy of the rule. It must give exactly the results of `rule.h`.

#include <array>

#include "core/training/rule.h"

namespace plab {

/// Two-feature neurons, stored part by part so that vector units can take several at once.
struct NeuronBatch {
    /// A multiple of every vector's lanes.
    static constexpr int capacity = 512;

    int size = 0;
    alignas(64) std::array<double, capacity> w1{}, w2{}, bias{};
    /// `sweep` adds to these.
    alignas(64) std::array<std::int64_t, capacity> corrections{};
};

/// Visits every row with each neuron, as `sweep` would one neuron after another. Not with a margin.
void sweep(const Rule& rule, NeuronBatch& neurons, const Rows& rows, Count first, Count last);

}  // namespace plab
