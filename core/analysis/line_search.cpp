// The line starts just short of level, answering +1 above the pivot, and makes half a turn. Each
// pile changes sides once. The opposite answers lose exactly what these keep.

#include "core/analysis/line_search.h"

#include <algorithm>
#include <cmath>

namespace plab {
namespace {

int halfOf(PlanePoint point, PlanePoint pivot) {
    return 1 - 2 * ((point.y < pivot.y) | ((point.y == pivot.y) & (point.x < pivot.x)));
}

/// Grows from 0 to 2 over the half turn, with an error far below `directionError`. NaN if the
/// numbers are too large or too small to promise that.
double roughDirection(PlanePoint point, PlanePoint pivot, PlanePoint stretch) {
    const double x = (point.x - pivot.x) * stretch.x;
    const double size = std::abs(x) + std::abs((point.y - pivot.y) * stretch.y);
    return size > 1e-290 && size < 1e290 ? 1 - halfOf(point, pivot) * x / size : NAN;
}

constexpr double directionError = 1e-14;

struct Crossing {
    double direction = 0;
    int half = 1;
    int pile = 0;
};

/// Sorts by rough direction, and asks `comesBefore` only where that is too close to call.
template <class Order>
void sortCrossings(std::vector<Crossing>& crossings, Order comesBefore, const Progress& progress) {
    if (std::ranges::any_of(crossings, [](const Crossing& at) { return std::isnan(at.direction); }))
        return std::sort(crossings.begin(), crossings.end(), comesBefore);
    std::ranges::sort(crossings, [&](const Crossing& a, const Crossing& b) {
        progress.throwIfCancelled();
        return a.direction < b.direction;
    });
    for (auto first = crossings.begin(); first != crossings.end();) {
        auto last = first + 1;
        while (last != crossings.end() && last->direction - last[-1].direction < directionError)
            ++last;
        if (!std::is_sorted(first, last, comesBefore)) std::sort(first, last, comesBefore);
        first = last;
    }
}

}  // namespace

LineSearch::LineSearch(const std::vector<Pile>& piles, Count toBeat, const Progress& progress)
    : piles_(piles), progress_(progress), fewestLost_(toBeat), buckets_(piles.size() / 2 + 2) {
    PlanePoint spread;
    for (const Pile& pile : piles) {
        total_ += std::abs(pile.surplus);
        const PlanePoint middle = piles[piles.size() / 2].site.at;
        spread.x += std::abs(pile.site.at.x - middle.x) / piles.size();
        spread.y += std::abs(pile.site.at.y - middle.y) / piles.size();
    }
    stretch_ = {spread.x > 0 ? 1 / spread.x : 1, spread.y > 0 ? 1 / spread.y : 1};
}

/// A bound that needs no sorting, and dismisses nearly every pivot. The piles go into buckets by
/// their rough direction; rounding can misorder only those in neighbouring buckets.
bool LineSearch::mayImprove(Count pivot) {
    const PlanePoint centre = piles_[pivot].site.at;
    const double halfway = (buckets_.size() - 2) / 2.0;
    std::ranges::fill(buckets_, Bucket{});
    Count lost = 0;
    for (const Pile& pile : piles_) {
        progress_.throwIfCancelled();
        if (&pile == &piles_[pivot]) continue;
        const double direction = roughDirection(pile.site.at, centre, stretch_);
        if (std::isnan(direction)) return true;
        Bucket& bucket = buckets_[static_cast<Count>(direction * halfway)];
        const Count change = halfOf(pile.site.at, centre) * pile.surplus;
        const Count gain = (std::abs(change) - change) / 2;
        bucket.gains += gain;
        bucket.losses += change + gain;
        lost += gain;
    }
    const Count others = total_ - std::abs(piles_[pivot].surplus);
    for (std::size_t index = 0; index + 1 < buckets_.size(); ++index) {
        const Bucket& here = buckets_[index];
        const Bucket& next = buckets_[index + 1];
        if (lost - here.gains - next.gains < fewestLost_ ||
            others - (lost + here.losses + next.losses) < fewestLost_)
            return true;
        lost += here.losses - here.gains;
    }
    return false;
}

void LineSearch::turnAbout(Count pivot) {
    if (!mayImprove(pivot)) return;
    const PlanePoint centre = piles_[pivot].site.at;
    std::vector<Crossing> crossings;
    crossings.reserve(piles_.size());
    for (int pile = 0; pile < std::ssize(piles_); ++pile) {
        const PlanePoint at = piles_[pile].site.at;
        if (pile != pivot)
            crossings.push_back({roughDirection(at, centre, stretch_), halfOf(at, centre), pile});
    }
    const auto comesBefore = [&](const Crossing& a, const Crossing& b) {
        progress_.throwIfCancelled();
        return a.half * b.half * turn(centre, piles_[a.pile].site.at, piles_[b.pile].site.at) > 0;
    };
    sortCrossings(crossings, comesBefore, progress_);

    const auto change = [&](const Crossing& at) { return at.half * piles_[at.pile].surplus; };
    const Count others = total_ - std::abs(piles_[pivot].surplus);
    const Count count = std::ssize(crossings);
    Count lost = 0;
    for (const Crossing& crossing : crossings) lost += std::max<Count>(0, -change(crossing));
    Count bestPassed = 0;
    int bestFacing = 0;
    for (Count passed = 1; passed <= count; ++passed) {
        lost += change(crossings[passed - 1]);
        if (std::min(lost, others - lost) >= fewestLost_) continue;
        // Piles in line with the pivot change sides together.
        if (passed < count && !comesBefore(crossings[passed - 1], crossings[passed])) continue;
        const Count lostIfFlipped = others - lost;
        fewestLost_ = std::min(lost, lostIfFlipped);
        bestPassed = passed;
        bestFacing = lost <= lostIfFlipped ? 1 : -1;
    }
    if (bestFacing == 0) return;
    rightPiles_ = {pivot};
    for (Count index = 0; index < count; ++index)
        if ((bestFacing * change(crossings[index]) > 0) == (index >= bestPassed))
            rightPiles_.push_back(crossings[index].pile);
}

}  // namespace plab
