#include "core/training/cursor.h"

#include <algorithm>
#include <cassert>

namespace plab {

Cursor::Cursor(const Problem& problem, const RunState& state) : problem_(problem), order_(problem) {
    jumpTo(state);
}

void Cursor::jumpTo(const RunState& state) {
    const Count rows = std::max<Count>(1, problem_.rows().count);
    state_ = state;
    epoch_ = state.step / rows;
    place_ = state.step % rows;
}

Count Cursor::nextRow() {
    return order_.rowAt(epoch_, place_);
}

void Cursor::advanceTo(Count step, Count corrections) {
    assert(step <= state_.step || problem_.rows().count > 0);
    while (state_.step < step && state_.corrections < corrections) {
        const Swept swept = problem_.learner().advance(
            problem_, state_, order_.stretchAt(epoch_, place_, step - state_.step),
            corrections - state_.corrections);
        state_.step += swept.visits;
        state_.corrections += swept.corrections;
        place_ += swept.visits;
        if (place_ < problem_.rows().count) continue;
        place_ = 0;
        ++epoch_;
    }
}

}  // namespace plab
