#include "core/analysis/plane.h"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/fault.h"

namespace plab {
namespace {

/// The turn if rounding in this type cannot have changed it, and otherwise 0.
template <class Real>
int clearTurn(PlanePoint a, PlanePoint b, PlanePoint c) {
    using Limits = std::numeric_limits<Real>;
    const Real left = (Real{b.x} - a.x) * (Real{c.y} - a.y);
    const Real right = (Real{b.y} - a.y) * (Real{c.x} - a.x);
    const Real error = 4 * Limits::epsilon() * (std::abs(left) + std::abs(right)) + Limits::min();
    return (left - right > error) - (right - left > error);
}

bool hasExactDifferences(PlanePoint point) {
    const auto fits = [](double value) {
        return std::abs(value) <= 0x1p52 && value == static_cast<double>(static_cast<Count>(value));
    };
    return fits(point.x) && fits(point.y);
}

bool hasSafeProducts(PlanePoint point) {
    const auto fits = [](double value) {
        return value == 0 || (std::abs(value) > 1e-130 && std::abs(value) < 1e130);
    };
    return fits(point.x) && fits(point.y);
}

/// The rounded product, and what the rounding lost.
std::pair<double, double> exactProduct(double first, double second) {
    return {first * second, std::fma(first, second, -(first * second))};
}

/// Sums the determinant's six products without error, as Shewchuk's expansions do: in parts that
/// do not overlap, so the last part has the sign of the whole.
int expandedTurn(PlanePoint a, PlanePoint b, PlanePoint c) {
    std::array<double, 12> parts{};
    int count = 0;
    const auto add = [&](double value) {
        int kept = 0;
        for (const double part : std::span(parts).first(count)) {
            const double sum = value + part;
            const double taken = sum - value;
            const double lost = (value - (sum - taken)) + (part - taken);
            if (lost != 0) parts[kept++] = lost;
            value = sum;
        }
        if (value != 0) parts[kept++] = value;
        count = kept;
    };
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
        for (const auto& [rounded, lost] :
             {exactProduct(from.x, to.y), exactProduct(-from.y, to.x)}) {
            add(lost);
            add(rounded);
        }
    }
    return count == 0 ? 0 : parts[count - 1] > 0 ? 1 : -1;
}

/// Ever slower ways, each for numbers that the one before cannot take.
int closeTurn(PlanePoint a, PlanePoint b, PlanePoint c) {
    if (b == c || ((a.x == b.x || a.y == c.y) && (a.y == b.y || a.x == c.x))) return 0;
    if (hasExactDifferences(a) && hasExactDifferences(b) && hasExactDifferences(c)) {
        const auto left = exactProduct(b.x - a.x, c.y - a.y);
        const auto right = exactProduct(b.y - a.y, c.x - a.x);
        return (left > right) - (left < right);
    }
    if (hasSafeProducts(a) && hasSafeProducts(b) && hasSafeProducts(c))
        return expandedTurn(a, b, c);
    if (const int sign = clearTurn<long double>(a, b, c)) return sign;
    const mpq_class x = a.x;
    const mpq_class y = a.y;
    return sgn((b.x - x) * (c.y - y) - (b.y - y) * (c.x - x));
}

std::vector<Site> monotoneChain(std::vector<Site> sites, const Progress& progress) {
    std::ranges::sort(sites, [&](const Site& a, const Site& b) {
        progress.throwIfCancelled();
        return a.at == b.at ? a.row < b.row : a.at < b.at;
    });
    const auto coincide = [](const Site& a, const Site& b) { return a.at == b.at; };
    sites.erase(std::unique(sites.begin(), sites.end(), coincide), sites.end());
    if (sites.size() < 3) return sites;
    std::vector<Site> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t kept = hull.size();
        for (const Site& site : sites) {
            progress.throwIfCancelled();
            while (hull.size() >= kept + 2 && turn(hull.end()[-2].at, hull.back().at, site.at) <= 0)
                hull.pop_back();
            hull.push_back(site);
        }
        hull.pop_back();
        std::ranges::reverse(sites);
    }
    return hull;
}

/// Whether the point is inside or on the polygon, by bisecting the fan from its first corner.
bool covers(const std::vector<Site>& polygon, PlanePoint point) {
    const PlanePoint apex = polygon[0].at;
    if (polygon.size() < 3) {
        const PlanePoint end = polygon.back().at;
        return apex <= point && point <= end && turn(apex, end, point) == 0;
    }
    if (turn(apex, polygon[1].at, point) < 0 || turn(apex, polygon.back().at, point) > 0)
        return false;
    const auto next =
        std::partition_point(polygon.begin() + 2, polygon.end() - 1,
                             [&](const Site& corner) { return turn(apex, corner.at, point) > 0; });
    return turn(next[-1].at, next->at, point) >= 0;
}

}  // namespace

void requirePlane(const Dataset& data) {
    if (data.features() != 2) throw Fault(FaultCode::NeedsTwoFeatures, data.features());
}

Rows exactRows(const Dataset& data) {
    requirePlane(data);
    return data.places() ? data.integerRows() : data.rows();
}

int turn(PlanePoint a, PlanePoint b, PlanePoint c) {
    const int sign = clearTurn<double>(a, b, c);
    return sign != 0 ? sign : closeTurn(a, b, c);
}

std::vector<Site> convexHull(std::vector<Site> sites, const Progress& progress) {
    // The hull of a sample covers nearly all the rest, which then need no sorting.
    constexpr std::size_t sampleSize = 512;
    if (sites.size() > 4 * sampleSize) {
        std::vector<Site> sample;
        for (std::size_t i = 0; i < sampleSize; ++i)
            sample.push_back(sites[i * sites.size() / sampleSize]);
        const std::vector<Site> inner = monotoneChain(std::move(sample), progress);
        std::erase_if(sites, [&](const Site& site) {
            progress.throwIfCancelled();
            return covers(inner, site.at);
        });
        sites.insert(sites.end(), inner.begin(), inner.end());
    }
    return monotoneChain(std::move(sites), progress);
}

}  // namespace plab
