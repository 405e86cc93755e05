#include "core/data/mapped_data.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <mutex>

#include "core/decimal.h"
#include "core/fault.h"
#include "core/large_buffer.h"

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

MappedData::MappedData(const DataPtr& original, FeatureMap map, const TestChoice& test,
                       const Progress& progress)
    : map_(map), testChoice_(test), original_(original) {
    if (isCurved(map) && original->features() != 2)
        throw Fault(FaultCode::NeedsTwoFeatures, original->features());
    DataPtr trainingRows = original;
    DataPtr testRows = test.data;
    RowSplit split;
    if (test.holdsRowsBack()) {
        split = splitRows(*original, test.share, test.seed);
        trainingRows = partOf(*original, split.training);
        testRows = partOf(*original, split.test);
    }
    if (map == FeatureMap::Standardised) scaling_ = standardisers(*trainingRows, progress);
    training_ = mapRows(trainingRows, progress);
    if (testRows) test_ = mapRows(testRows, progress);
    if (test.holdsRowsBack())
        for (Count& row : training_.leftOut) row = split.training[row];
}

MappedRows MappedData::mapRows(const DataPtr& rows, const Progress& progress) const {
    assert(rows->features() == original_->features());
    MappedRows mapped{rows, rows};
    if (map_ == FeatureMap::None) return mapped;
    std::vector<double> values =
        isCurved(map_) ? curvedValues(mapped, progress) : standardisedValues(*rows, progress);
    DataNames names = rows->names();
    names.map = map_;
    const DataColumns& kept = mapped.kept->columns();
    mapped.inputs = std::make_shared<Dataset>(rows->features(),
                                              DataColumns{.values = std::move(values),
                                                          .labels = kept.labels,
                                                          .listings = kept.listings,
                                                          .numbers = kept.numbers},
                                              std::move(names));
    return mapped;
}

std::vector<double> MappedData::standardisedValues(const Dataset& rows,
                                                   const Progress& progress) const {
    std::vector<double> values;
    reserveLarge(values, rows.columns().values.size());
    forEachValue(rows.features(), rows.size(), [&](Count row, int feature) {
        if (values.size() % 65'536 == 0) progress.throwIfCancelled();
        // A test row may lie so far from the training rows that it would overflow.
        values.push_back(std::clamp(scaling_[feature](rows.at(row, feature)), -1e300, 1e300));
    });
    return values;
}

std::vector<double> MappedData::curvedValues(MappedRows& rows, const Progress& progress) const {
    const Dataset& all = *rows.inputs;
    const std::optional<int> places = mappedPlaces(all, map_);
    const auto tidy = [&](double value) { return places ? roundToPlaces(value, *places) : value; };
    std::vector<Count> keptRows;
    std::vector<double> first;
    std::vector<double> second;
    for (Count row = 0; row < all.size(); ++row) {
        progress.throwIfCancelled();
        const auto point = mapPoint({all.at(row, 0), all.at(row, 1)});
        (point ? keptRows : rows.leftOut).push_back(row);
        if (!point) continue;
        first.push_back(tidy(point->x));
        second.push_back(tidy(point->y));
    }
    if (!rows.leftOut.empty()) rows.kept = partOf(all, keptRows);
    first.append_range(second);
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

MappedDataPtr mapData(const DataPtr& original, FeatureMap map, const TestChoice& test,
                      const Progress& progress) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const MappedData>> made;
    const auto findMade = [&]() -> MappedDataPtr {
        std::erase_if(made, [](const auto& entry) { return entry.expired(); });
        for (const auto& entry : made)
            if (MappedDataPtr mapped = entry.lock(); mapped && mapped->original() == original &&
                                                     mapped->map() == map &&
                                                     mapped->testChoice() == test)
                return mapped;
        return nullptr;
    };
    std::unique_lock lock(mutex);
    if (MappedDataPtr found = findMade()) return found;
    // Mapping can be slow, and must not hold up other threads.
    lock.unlock();
    auto mapped = std::make_shared<const MappedData>(original, map, test, progress);
    lock.lock();
    if (MappedDataPtr found = findMade()) return found;
    made.push_back(mapped);
    return mapped;
}

}  // namespace plab
