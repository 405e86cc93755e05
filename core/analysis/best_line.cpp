#include "core/analysis/best_line.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/comparison.h"
#include "core/analysis/hull_gap.h"
#include "core/analysis/line_search.h"
#include "core/analysis/separability.h"
#include "core/decimal.h"
#include "core/random.h"

namespace plab {
namespace {

/// Past the exact size: the piles that give a first line, and pivots × piles for improving it.
constexpr Count sampledPiles = 8'000;
constexpr Count improvingWork = 5'000'000;

/// An axis with a 0 in `kept` is flattened.
std::vector<Pile> pilesOf(const Rows& rows, const Progress& progress, PlanePoint kept = {1, 1}) {
    std::vector<Site> sites(rows.count);
    for (Count row = 0; row < rows.count; ++row)
        sites[row] = {{kept.x * rows.at(row, 0), kept.y * rows.at(row, 1)}, row};
    std::ranges::sort(sites, [&](const Site& a, const Site& b) {
        progress.throwIfCancelled();
        return a.at < b.at;
    });
    std::vector<Pile> piles;
    piles.reserve(sites.size());
    for (const Site& site : sites) {
        progress.throwIfCancelled();
        if (piles.empty() || piles.back().site.at != site.at) piles.push_back({site});
        piles.back().surplus += static_cast<Count>(rows.labels[site.row]);
    }
    std::erase_if(piles, [](const Pile& pile) { return pile.surplus == 0; });
    return piles;
}

/// What always answering the larger class loses.
Count smallerSurplus(const std::vector<Pile>& piles) {
    Count positive = 0;
    Count negative = 0;
    for (const Pile& pile : piles)
        (pile.surplus > 0 ? positive : negative) += std::abs(pile.surplus);
    return std::min(positive, negative);
}

class BestLineFinder {
public:
    BestLineFinder(const DataPtr& data, const Progress& progress)
        : data_(data), progress_(progress) {
        const Baseline constant = baseline(*data);
        best_ = {constant.neuron, constant.wrongRows};
    }

    void offer(const Neuron& neuron) {
        progress_.throwIfCancelled();
        const Count wrong = Judge(data_, neuron, Tie::Positive).wrongRows();
        if (wrong < best_.wrongRows) best_ = {neuron, wrong};
    }

    BestLine find() {
        if (const auto widest = separability(*data_, progress_).widest) offer(widest->neuron);
        if (best_.wrongRows == 0) return best_;

        const std::vector<Pile> piles = pilesOf(exactRows(*data_), progress_);
        Count unavoidable = data_->size();
        for (const Pile& pile : piles) unavoidable -= std::abs(pile.surplus);
        unavoidable /= 2;
        if (std::ssize(piles) <= bestLineExactPoints) {
            const Count fewest = unavoidable + searchAll(piles, {0, 1});
            // Rows on one line but for rounding allow splits that no doubles can write.
            for (const PlanePoint axis : {PlanePoint{1, 0}, PlanePoint{0, 1}})
                if (best_.wrongRows > fewest)
                    searchAll(pilesOf(exactRows(*data_), progress_, axis), {1, 1});
            best_.exact = best_.wrongRows <= fewest;
            return best_;
        }
        std::vector<Pile> sample(sampledPiles);
        for (Count i = 0; i < sampledPiles; ++i) sample[i] = piles[i * piles.size() / sampledPiles];
        searchAll(sample, {0, 0.5});
        improve(piles, best_.wrongRows - unavoidable);
        best_.exact = best_.wrongRows <= unavoidable;
        return best_;
    }

private:
    Count searchAll(const std::vector<Pile>& piles, Interval scored) {
        const auto isPositive = [](const Pile& pile) { return pile.surplus > 0; };
        const bool fewerPositive = 2 * std::ranges::count_if(piles, isPositive) < std::ssize(piles);
        std::vector<Count> pivots;
        for (Count pile = 0; pile < std::ssize(piles); ++pile)
            if (isPositive(piles[pile]) == fewerPositive) pivots.push_back(pile);
        // In a random order a good line turns up early, and dismisses most later pivots.
        Random(0).shuffle(std::span(pivots));
        return search(piles, pivots, smallerSurplus(piles), scored);
    }

    /// Turns the line about the piles nearest to it, judging all the data.
    void improve(const std::vector<Pile>& piles, Count toBeat) {
        const Judge judge(data_, best_.neuron, Tie::Positive);
        std::vector<std::pair<double, Count>> distances(piles.size());
        for (Count pile = 0; pile < std::ssize(piles); ++pile) {
            progress_.throwIfCancelled();
            const double z = judge.z(piles[pile].site.row);
            distances[pile] = {std::isnan(z) ? HUGE_VAL : std::abs(z), pile};
        }
        std::vector<Count> pivots(std::max<Count>(1, improvingWork / std::ssize(piles)));
        std::ranges::partial_sort(distances, distances.begin() + std::ssize(pivots));
        for (std::size_t i = 0; i < pivots.size(); ++i) pivots[i] = distances[i].second;
        search(piles, pivots, toBeat, {0.5, 1});
    }

    /// Offers the best line about these pivots, and returns the surplus that it loses.
    Count search(const std::vector<Pile>& piles, const std::vector<Count>& pivots, Count toBeat,
                 Interval scored) {
        LineSearch lines(piles, toBeat, progress_);
        for (std::size_t i = 0; i < pivots.size(); ++i) {
            lines.turnAbout(pivots[i]);
            progress_.report(scored.low + scored.length() * (i + 1) / pivots.size());
        }
        std::vector<Site> positive;
        std::vector<Site> negative;
        for (const Count pile : lines.rightPiles())
            (piles[pile].surplus > 0 ? positive : negative).push_back(piles[pile].site);
        if (!positive.empty() && !negative.empty())
            offer(hullGap(convexHull(std::move(positive), progress_),
                          convexHull(std::move(negative), progress_),
                          powerOfTen(data_->places().value_or(0)))
                      .line);
        return lines.lost();
    }

    const DataPtr& data_;
    const Progress& progress_;
    BestLine best_;
};

}  // namespace

BestLine bestLine(const DataPtr& data, const Progress& progress, std::span<const Neuron> known) {
    requirePlane(*data);
    BestLineFinder finder(data, progress);
    for (const Neuron& neuron : known) finder.offer(neuron);
    return finder.find();
}

}  // namespace plab
