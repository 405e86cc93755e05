#include "core/analysis/plane.h"

#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/fault.h"

namespace plab {
namespace {

/// The turn if rounding cannot have changed it, and otherwise 0.
int clearTurn(PlanePoint a, PlanePoint b, PlanePoint c) {
    using Limits = std::numeric_limits<double>;
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    const double error = 4 * Limits::epsilon() * (std::abs(left) + std::abs(right)) + Limits::min();
    return (left - right > error) - (right - left > error);
}

int exactTurn(PlanePoint a, PlanePoint b, PlanePoint c) {
    if (b == c || ((a.x == b.x || a.y == c.y) && (a.y == b.y || a.x == c.x))) return 0;
    // A difference of two doubles has at most 2,099 bits, so nothing here is rounded. GMP works
    // only on the bits in use, and its floats are several times as quick as its fractions.
    constexpr int bits = 4400;
    const auto difference = [](double to, double from) {
        mpf_class result(to, bits);
        result -= from;
        return result;
    };
    mpf_class left = difference(b.x, a.x);
    mpf_class right = difference(b.y, a.y);
    left *= difference(c.y, a.y);
    right *= difference(c.x, a.x);
    const int order = cmp(left, right);
    return (order > 0) - (order < 0);
}

std::vector<Site> monotoneChain(std::vector<Site> sites, const Progress& progress) {
    std::ranges::sort(sites, [&](const Site& a, const Site& b) {
        progress.throwIfCancelled();
        return a.at == b.at ? a.row < b.row : a.at < b.at;
    });
    const auto coincide = [](const Site& a, const Site& b) { return a.at == b.at; };
    sites.erase(std::ranges::unique(sites, coincide).begin(), sites.end());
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
    const int sign = clearTurn(a, b, c);
    return sign != 0 ? sign : exactTurn(a, b, c);
}

std::vector<Site> convexHull(std::vector<Site> sites, const Progress& progress) {
    // The hull of a sample covers nearly all the rest, which then need no sorting.
    constexpr std::size_t sampleSize = 512;
    if (sites.size() > 4 * sampleSize) {
        std::vector<Site> sample(sampleSize);
        for (std::size_t i = 0; i < sampleSize; ++i)
            sample[i] = sites[i * sites.size() / sampleSize];
        const std::vector<Site> inner = monotoneChain(std::move(sample), progress);
        std::erase_if(sites, [&](const Site& site) {
            progress.throwIfCancelled();
            return covers(inner, site.at);
        });
        sites.append_range(inner);
    }
    return monotoneChain(std::move(sites), progress);
}

DataPtr onPlane(const DataPtr& data) {
    if (data->features() != 1) return data;
    DataColumns columns = data->columns();
    columns.values.resize(2 * data->size());
    return std::make_shared<Dataset>(2, std::move(columns), data->names());
}

}  // namespace plab
