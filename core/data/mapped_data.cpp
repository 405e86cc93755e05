#include "core/data/mapped_data.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "core/decimal.h"
#include "core/fault.h"

namespace plab {
namespace {

/// The decimal places of the mapped values, if they have so few that rounding restores them.
std::optional<int> mappedPlaces(const Dataset& data, FeatureMap map) {
    const std::optional<int> places = data.places();
    if (!places || map == FeatureMap::LogRatio) return std::nullopt;
    const double largest = std::max({2.0, data.range(0).magnitude(), data.range(1).magnitude()});
    if (toInteger(largest * largest, 2 * *places) >= exactLimit / 16) return std::nullopt;
    return 2 * *places;
}

}  // namespace

MappedData::MappedData(const DataPtr& original, FeatureMap map, const Progress& progress)
    : map_(map), original_(original), kept_(original), inputs_(original) {
    if (map == FeatureMap::None) return;
    if (isCurved(map) && original->features() != 2)
        throw Fault(FaultCode::NeedsTwoFeatures, original->features());
    if (!isCurved(map)) scaling_ = standardisers(*original, progress);
    std::vector<double> values =
        isCurved(map) ? curvedValues(progress) : standardisedValues(progress);
    DataNames names = original->names();
    names.map = map;
    inputs_ = std::make_shared<Dataset>(
        original->features(),
        DataColumns{std::move(values), kept_->columns().labels, kept_->columns().listings},
        std::move(names));
}

std::vector<double> MappedData::standardisedValues(const Progress& progress) const {
    std::vector<double> values(original_->columns().values.size());
    auto next = values.begin();
    for (int feature = 0; feature < original_->features(); ++feature) {
        progress.throwIfCancelled();
        next = std::ranges::transform(original_->column(feature), next, scaling_[feature]).out;
    }
    return values;
}

std::vector<double> MappedData::curvedValues(const Progress& progress) {
    const std::optional<int> places = mappedPlaces(*original_, map_);
    const auto tidy = [&](double value) { return places ? roundToPlaces(value, *places) : value; };
    std::vector<Count> keptRows;
    std::vector<double> first;
    std::vector<double> second;
    for (Count row = 0; row < original_->size(); ++row) {
        progress.throwIfCancelled();
        const auto point = mapPoint({original_->at(row, 0), original_->at(row, 1)});
        (point ? keptRows : leftOutRows_).push_back(row);
        if (!point) continue;
        first.push_back(tidy(point->x));
        second.push_back(tidy(point->y));
    }
    if (!leftOutRows_.empty()) kept_ = selectRows(*original_, keptRows, original_->names());
    first.insert(first.end(), second.begin(), second.end());
    return first;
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

MappedDataPtr mapData(const DataPtr& original, FeatureMap map, const Progress& progress) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const MappedData>> made;
    const auto findMade = [&]() -> MappedDataPtr {
        std::erase_if(made, [](const auto& entry) { return entry.expired(); });
        for (const auto& entry : made)
            if (MappedDataPtr mapped = entry.lock();
                mapped && mapped->original() == original && mapped->map() == map)
                return mapped;
        return nullptr;
    };
    std::unique_lock lock(mutex);
    if (MappedDataPtr found = findMade()) return found;
    // Mapping can be slow, and must not hold up other threads.
    lock.unlock();
    auto mapped = std::make_shared<const MappedData>(original, map, progress);
    lock.lock();
    if (MappedDataPtr found = findMade()) return found;
    made.push_back(mapped);
    return mapped;
}

}  // namespace plab
