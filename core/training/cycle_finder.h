#pragma once

#include <optional>
#include <unordered_map>

#include "core/training/rule.h"

namespace plab {

/// The weights after these two epochs are the same, so the epochs between them repeat for ever.
/// Epoch 0 is the start.
struct Cycle {
    Count firstEpoch = 0;
    Count repeatEpoch = 0;

    Count length() const { return repeatEpoch - firstEpoch; }
    bool operator==(const Cycle&) const = default;
};

/// Finds the first repeat among the first `capacity` epochs. Later it remembers only every second,
/// fourth, … epoch: a cycle keeps its true length, but is noticed a little after it began.
class CycleFinder {
public:
    static constexpr std::size_t capacity = 4096;

    std::optional<Cycle> observe(Count epoch, const Neuron& neuron);

private:
    struct Hash {
        std::size_t operator()(const Neuron& neuron) const;
    };

    std::unordered_map<Neuron, Count, Hash> seen_;
    Count stride_ = 1;
};

}  // namespace plab
