#include "core/training/checkpoints.h"

#include <algorithm>

namespace plab {

void Checkpoints::offer(const RunState& state) {
    if (state.step < states_.back().step + spacing_) return;
    if (std::ssize(states_) == capacity) {
        for (Count kept = 1; kept < capacity / 2; ++kept)
            states_[kept] = std::move(states_[2 * kept]);
        states_.resize(capacity / 2);
        spacing_ *= 2;
    }
    states_.push_back(state);
}

const RunState& Checkpoints::atOrBeforeStep(Count step) const {
    return *std::prev(std::ranges::upper_bound(states_, step, {}, &RunState::step));
}

const RunState& Checkpoints::beforeCorrection(Count correction) const {
    return *std::prev(std::ranges::lower_bound(states_, correction, {}, &RunState::corrections));
}

}  // namespace plab
