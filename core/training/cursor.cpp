#include "core/training/cursor.h"

#include <algorithm>
#include <numeric>

#include "core/learners/sweep.h"
#include "core/random.h"

namespace plab {
namespace {

/// Shuffled rows are copied side by side in batches that stay in the cache.
constexpr Count gatherBatch = 256;

}  // namespace

Cursor::Cursor(const Problem& problem, RunState state)
    : problem_(problem),
      state_(std::move(state)),
      place_(state_.step % std::max<Count>(1, problem.rows().count)) {}

void Cursor::jumpTo(const RunState& state) {
    state_ = state;
    place_ = state.step % problem_.rows().count;
}

Count Cursor::nextRow() {
    return problem_.experiment().settings.shuffleSeed ? order()[place_] : place_;
}

void Cursor::advanceTo(Count step, Count corrections) {
    const Rows& rows = problem_.rows();
    while (state_.step < step && state_.corrections < corrections) {
        const Count visits = std::min(step - state_.step, rows.count - place_);
        const Count allowed = corrections - state_.corrections;
        Swept swept;
        if (problem_.experiment().settings.shuffleSeed) {
            const Rows batch = gather(std::min(visits, gatherBatch));
            swept = sweep(problem_.rule(), state_.scaled, batch, 0, batch.count, allowed);
        } else {
            swept = sweep(problem_.rule(), state_.scaled, rows, place_, place_ + visits, allowed);
        }
        state_.step += swept.visits;
        state_.corrections += swept.corrections;
        place_ += swept.visits;
        if (place_ == rows.count) place_ = 0;
    }
}

const std::vector<int>& Cursor::order() {
    // Each epoch's order comes from the seed alone, so a replay can start at any epoch.
    const Count epoch = state_.step / problem_.rows().count;
    if (epoch != orderedEpoch_) {
        order_.resize(problem_.rows().count);
        std::iota(order_.begin(), order_.end(), 0);
        Random(*problem_.experiment().settings.shuffleSeed, epoch + 1).shuffle(std::span(order_));
        orderedEpoch_ = epoch;
    }
    return order_;
}

Rows Cursor::gather(Count count) {
    const Rows& rows = problem_.rows();
    const std::span<const int> picked = std::span(order()).subspan(place_, count);
    gathered_.resize((rows.features + 1) * count);
    double* next = gathered_.data();
    for (int feature = 0; feature < rows.features; ++feature)
        for (const int row : picked) *next++ = rows.at(row, feature);
    const double* labels = next;
    for (const int row : picked) *next++ = rows.labels[row];
    return {gathered_.data(), labels, count, rows.features};
}

}  // namespace plab
