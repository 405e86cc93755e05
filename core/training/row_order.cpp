#include "core/training/row_order.h"

#include <algorithm>
#include <numeric>

#include "core/random.h"

namespace plab {

Count RowOrder::rowAt(Count epoch, Count place) {
    return problem_.experiment().settings.shuffleSeed ? shuffled(epoch)[place] : place;
}

RowOrder::Stretch RowOrder::stretchAt(Count epoch, Count place, Count most) {
    const Rows& rows = problem_.rows();
    most = std::min(most, rows.count - place);
    if (!problem_.experiment().settings.shuffleSeed) return {rows, place, place + most};

    // Shuffled rows are copied side by side, in batches that stay in the cache.
    constexpr Count batch = 256;
    const Count count = std::min(most, batch);
    const std::span<const int> picked = std::span(shuffled(epoch)).subspan(place, count);
    gathered_.resize((rows.features + 1) * count);
    double* next = gathered_.data();
    for (int feature = 0; feature < rows.features; ++feature)
        for (const int row : picked) *next++ = rows.at(row, feature);
    const double* labels = next;
    for (const int row : picked) *next++ = rows.labels[row];
    return {{gathered_.data(), labels, count, rows.features}, 0, count};
}

const std::vector<int>& RowOrder::shuffled(Count epoch) {
    // Each epoch's order comes from the seed alone, so a replay can start at any epoch.
    if (epoch != shuffledEpoch_) {
        shuffled_.resize(problem_.rows().count);
        std::iota(shuffled_.begin(), shuffled_.end(), 0);
        Random(*problem_.experiment().settings.shuffleSeed, epoch + 1)
            .shuffle(std::span(shuffled_));
        shuffledEpoch_ = epoch;
    }
    return shuffled_;
}

}  // namespace plab
