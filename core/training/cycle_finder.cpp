#include "core/training/cycle_finder.h"

#include <bit>

#include "core/random.h"

namespace plab {

std::size_t CycleFinder::Hash::operator()(const Neuron& neuron) const {
    // Adding zero gives −0 the bits of 0, which it equals.
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value + 0.0); };
    std::uint64_t hash = Random::mix(bits(neuron.bias));
    for (const double weight : neuron.weights) hash = Random::mix(hash + bits(weight));
    return hash;
}

std::optional<Cycle> CycleFinder::observe(Count epoch, const Neuron& neuron) {
    if (const auto found = seen_.find(neuron); found != seen_.end())
        return Cycle{found->second, epoch};
    if (seen_.size() == capacity) {
        stride_ *= 2;
        std::erase_if(seen_, [this](const auto& entry) { return entry.second % stride_ != 0; });
    }
    if (epoch % stride_ == 0) seen_.emplace(neuron, epoch);
    return std::nullopt;
}

}  // namespace plab
