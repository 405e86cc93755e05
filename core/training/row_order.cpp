#include "core/training/row_order.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/random.h"

namespace plab {
namespace {

/// Each epoch's order comes from the seed alone, so a replay can start at any epoch. A thread keeps
/// its last two, since one frame replays the same stretch many times.
std::shared_ptr<const std::vector<int>> shuffledRows(std::uint64_t seed, Count epoch, Count rows) {
    struct Kept {
        std::tuple<std::uint64_t, Count, Count> key;
        std::shared_ptr<std::vector<int>> order;
    };
    thread_local std::array<Kept, 2> recent;
    Kept& kept = recent[epoch % 2];
    if (const std::tuple key(seed, epoch, rows); !kept.order || kept.key != key) {
        kept = {key, std::make_shared<std::vector<int>>(rows)};
        std::ranges::iota(*kept.order, 0);
        Random(seed, epoch + 1).shuffle(std::span(*kept.order));
    }
    return kept.order;
}

}  // namespace

Count RowOrder::rowAt(Count epoch, Count place) {
    return problem_.experiment().settings.shuffleSeed ? shuffled(epoch)[place] : place;
}

RowStretch RowOrder::stretchAt(Count epoch, Count place, Count most) {
    const Rows& rows = problem_.rows();
    most = std::min(most, rows.count - place);
    if (!problem_.experiment().settings.shuffleSeed) return {rows, place, place + most};

    if (rows.packed) return {rows, place, place + most, shuffled(epoch).data()};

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
    if (std::exchange(shuffledEpoch_, epoch) != epoch)
        shuffled_ =
            shuffledRows(*problem_.experiment().settings.shuffleSeed, epoch, problem_.rows().count);
    return *shuffled_;
}

}  // namespace plab
