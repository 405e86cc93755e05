// Gilbert, Johnson and Keerthi's walk towards the origin over the differences of the two hulls.

#include "core/analysis/hull_gap.h"

#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace plab {
namespace {

struct Exact {
    mpq_class x;
    mpq_class y;
};

Exact exactly(const Site& site) {
    return {site.at.x, site.at.y};
}
Exact operator-(const Exact& a, const Exact& b) {
    return {a.x - b.x, a.y - b.y};
}
Exact operator*(const mpq_class& factor, const Exact& a) {
    return {factor * a.x, factor * a.y};
}
mpq_class dot(const Exact& a, const Exact& b) {
    return a.x * b.x + a.y * b.y;
}
int crossSign(const Exact& a, const Exact& b) {
    return sgn(a.x * b.y - a.y * b.x);
}

/// GMP itself rounds towards zero.
double nearestDouble(const mpq_class& value) {
    const double cut = value.get_d();
    return std::isfinite(cut) ? cut + mpq_class(value - cut).get_d() : cut;
}

/// Finds a hull's farthest corner in any direction by bisecting its lower or its upper side.
class Extremes {
public:
    explicit Extremes(const std::vector<Site>& hull)
        : hull_(hull), greatest_(std::ranges::max_element(hull, {}, &Site::at) - hull.begin()) {}

    const Site& towards(const Exact& direction) const {
        const bool lower = direction.y < 0 || (direction.y == 0 && direction.x > 0);
        Count first = lower ? 0 : greatest_;
        Count last = lower ? greatest_ : std::ssize(hull_);
        while (first < last) {
            const Count middle = (first + last) / 2;
            if (dot(direction, exactly(corner(middle + 1)) - exactly(corner(middle))) > 0)
                first = middle + 1;
            else
                last = middle;
        }
        return corner(first);
    }

private:
    const Site& corner(Count index) const { return hull_[index % hull_.size()]; }

    const std::vector<Site>& hull_;
    Count greatest_;
};

struct Difference {
    Site positive;
    Site negative;

    Exact value() const { return exactly(positive) - exactly(negative); }
};

/// One to three differences, and the point of their hull that is nearest to the origin.
struct Simplex {
    std::vector<Difference> corners;
    Exact nearest;

    mpq_class squaredDistance() const { return dot(nearest, nearest); }
};

Simplex nearestOnSegment(const Difference& from, const Difference& to) {
    const Exact start = from.value();
    const Exact back = start - to.value();
    const mpq_class along = dot(start, back) / dot(back, back);
    if (along <= 0) return {{from}, start};
    if (along >= 1) return {{to}, to.value()};
    return {{from, to}, start - along * back};
}

Simplex extended(const Simplex& simplex, const Difference& added) {
    Simplex first = nearestOnSegment(simplex.corners[0], added);
    if (simplex.corners.size() == 1) return first;
    const Exact a = simplex.corners[0].value();
    const Exact b = simplex.corners[1].value();
    const Exact c = added.value();
    if (std::abs(crossSign(a, b) + crossSign(b, c) + crossSign(c, a)) == 3)
        return {{simplex.corners[0], simplex.corners[1], added}, {}};
    Simplex second = nearestOnSegment(simplex.corners[1], added);
    return first.squaredDistance() <= second.squaredDistance() ? first : second;
}

void describeLine(HullGap& gap, const Simplex& simplex, double scale) {
    const mpq_class shrink = 1 / mpq_class(scale);
    const Exact across = shrink * simplex.nearest;
    const mpq_class longer = abs(across.x) > abs(across.y) ? abs(across.x) : abs(across.y);
    const mpq_class length =
        longer * std::hypot(nearestDouble(across.x / longer), nearestDouble(across.y / longer));
    gap.margin = nearestDouble(length / 2);

    const mpq_class squared = dot(across, across);
    const mpq_class bias = squared / 2 - dot(across, shrink * exactly(simplex.corners[0].positive));
    const auto times = [&](const mpq_class& factor) {
        return Neuron{{nearestDouble(factor * across.x), nearestDouble(factor * across.y)},
                      nearestDouble(factor * bias)};
    };
    gap.line = times(2 / squared);
    if (!std::isfinite(std::hypot(gap.line.weights[0], gap.line.weights[1]) + gap.line.bias))
        gap.line = times(1 / length);
}

}  // namespace

HullGap hullGap(const std::vector<Site>& positive, const std::vector<Site>& negative,
                double scale) {
    const Extremes positives(positive);
    const Extremes negatives(negative);
    const Difference first{positive[0], negative[0]};
    Simplex simplex{{first}, first.value()};
    while (simplex.squaredDistance() > 0) {
        const Difference next{positives.towards(Exact{} - simplex.nearest),
                              negatives.towards(simplex.nearest)};
        if (dot(next.value(), simplex.nearest) >= simplex.squaredDistance()) break;
        simplex = extended(simplex, next);
    }

    HullGap gap{.apart = simplex.squaredDistance() > 0};
    for (const Difference& corner : simplex.corners) {
        gap.positive.push_back(corner.positive);
        gap.negative.push_back(corner.negative);
    }
    if (gap.apart) describeLine(gap, simplex, scale);
    return gap;
}

bool areApart(const std::vector<Site>& positive, const std::vector<Site>& negative,
              const Progress& progress) {
    return positive.empty() || negative.empty() ||
           hullGap(convexHull(positive, progress), convexHull(negative, progress)).apart;
}

std::vector<Count> HullGap::rows() const {
    std::set<Count> distinct;
    for (const auto* sites : {&positive, &negative})
        for (const Site& site : *sites) distinct.insert(site.row);
    return {distinct.begin(), distinct.end()};
}

}  // namespace plab
