#include "core/analysis/witness.h"

#include <algorithm>
#include <cmath>

namespace plab {
namespace {

/// By Kirchberger's theorem, at most four rows are left once none can be spared.
std::vector<Count> witnessIn(HullGap gap) {
    for (std::vector<Site>* sites : {&gap.positive, &gap.negative}) {
        for (Count index = std::ssize(*sites) - 1; index >= 0; --index) {
            const Site spared = (*sites)[index];
            sites->erase(sites->begin() + index);
            if (areApart(gap.positive, gap.negative)) sites->push_back(spared);
        }
    }
    return gap.rows();
}

/// A sample without the outermost hundredth on every side. Outliers lie outside the picture.
std::vector<Site> centralSites(const Rows& rows) {
    const Count count = std::min<Count>(rows.count, 2'000);
    std::vector<Site> sample(count);
    for (Count i = 0; i < count; ++i)
        sample[i] = {pointOf(rows, i * rows.count / count), i * rows.count / count};
    for (const auto axis : {&PlanePoint::x, &PlanePoint::y}) {
        std::ranges::stable_sort(sample, {}, [&](const Site& site) { return site.at.*axis; });
        sample = {sample.begin() + count / 100, sample.end() - count / 100};
    }
    return sample;
}

using Chord = std::pair<Site, Site>;

/// Between some twenty of the hull's corners.
std::vector<Chord> chordsOf(const std::vector<Site>& hull) {
    const std::size_t stride = 1 + hull.size() / 20;
    std::vector<Chord> chords;
    for (std::size_t from = 0; from < hull.size(); from += stride)
        for (std::size_t to = from + stride; to < hull.size(); to += stride)
            chords.emplace_back(hull[from], hull[to]);
    return chords;
}

/// The smaller of the triangles that a chord makes with the other's ends, or nothing unless those
/// are on opposite sides of it. Areas compare alike whatever the units of the two axes.
std::optional<double> roomBeside(const Chord& chord, const Chord& other) {
    const PlanePoint a = chord.first.at;
    const PlanePoint b = chord.second.at;
    if (turn(a, b, other.first.at) * turn(a, b, other.second.at) >= 0) return std::nullopt;
    const auto area = [&](PlanePoint c) {
        return std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    };
    return std::min(area(other.first.at), area(other.second.at));
}

/// The ends of two chords, one of each class, that make the most open cross. Empty if none cross.
std::vector<Count> widestCross(const std::vector<Site>& positiveHull,
                               const std::vector<Site>& negativeHull) {
    const std::vector<Chord> negatives = chordsOf(negativeHull);
    HullGap cross;
    double widest = -1;
    for (const Chord& positive : chordsOf(positiveHull)) {
        for (const Chord& negative : negatives) {
            const std::optional<double> room =
                std::min(roomBeside(positive, negative), roomBeside(negative, positive));
            if (!(room > widest)) continue;
            widest = *room;
            cross = {.positive = {positive.first, positive.second},
                     .negative = {negative.first, negative.second}};
        }
    }
    return cross.rows();
}

}  // namespace

std::vector<Count> witnessRows(const Rows& rows, const HullGap& overlap) {
    std::vector<Site> positive;
    std::vector<Site> negative;
    for (const Site& site : centralSites(rows))
        (rows.labels[site.row] > 0 ? positive : negative).push_back(site);
    if (areApart(positive, negative)) return witnessIn(overlap);
    positive = convexHull(std::move(positive));
    negative = convexHull(std::move(negative));
    const std::vector<Count> cross = widestCross(positive, negative);
    return cross.empty() ? witnessIn(hullGap(positive, negative)) : cross;
}

}  // namespace plab
