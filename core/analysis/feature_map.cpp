#include "core/analysis/feature_map.h"

#include <algorithm>
#include <cmath>

#include "core/decimal.h"

namespace plab {
namespace {

/// The decimal places of the mapped values, if they have so few that rounding restores them.
std::optional<int> mappedPlaces(const Dataset& data, FeatureMap map) {
    const std::optional<int> places = data.places();
    if (!places || (map != FeatureMap::SumAndProduct && map != FeatureMap::Squares))
        return std::nullopt;
    const double largest = std::max({2.0, data.range(0).magnitude(), data.range(1).magnitude()});
    if (toInteger(largest * largest, 2 * *places) >= exactLimit / 16) return std::nullopt;
    return 2 * *places;
}

}  // namespace

MappedData::MappedData(const DataPtr& original, FeatureMap map, const Progress& progress)
    : map_(map), data_(original) {
    requirePlane(*original);
    if (map == FeatureMap::Standardised) scaling_ = standardisers(*original, progress);
    const std::optional<int> places = mappedPlaces(*original, map);
    const auto tidy = [&](double value) { return places ? roundToPlaces(value, *places) : value; };
    const std::vector<int>& listings = original->columns().listings;
    DataColumns columns;
    std::vector<double> second;
    for (Count row = 0; row < original->size(); ++row) {
        progress.throwIfCancelled();
        const std::optional<PlanePoint> point = mapPoint(pointOf(original->rows(), row));
        (point ? originalRows_ : leftOutRows_).push_back(row);
        if (!point || map == FeatureMap::None) continue;
        columns.values.push_back(tidy(point->x));
        second.push_back(tidy(point->y));
        columns.labels.push_back(original->label(row));
        if (!listings.empty()) columns.listings.push_back(listings[row]);
    }
    if (map == FeatureMap::None) return;
    columns.values.insert(columns.values.end(), second.begin(), second.end());
    DataNames names = original->names();
    names.builtIn.clear();
    names.features.clear();
    data_ = std::make_shared<Dataset>(2, std::move(columns), std::move(names));
}

std::optional<PlanePoint> MappedData::mapPoint(PlanePoint point) const {
    const auto [x, y] = point;
    switch (map_) {
    case FeatureMap::None: break;
    case FeatureMap::Standardised: point = {scaling_[0](x), scaling_[1](y)}; break;
    case FeatureMap::LogRatio:
        point.x = std::log(x / y);
        point.y = point.x * point.x;
        break;
    case FeatureMap::SumAndProduct: point = {x + y, x * y}; break;
    case FeatureMap::Squares: point = {x * x, y * y}; break;
    }
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) return std::nullopt;
    return point;
}

}  // namespace plab
