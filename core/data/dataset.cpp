#include "core/data/dataset.h"

#include <Eigen/Core>
#include <algorithm>
#include <atomic>
#include <cassert>

#include "core/decimal.h"
#include "core/large_buffer.h"

namespace plab {

Dataset::Dataset(int features, DataColumns columns, DataNames names)
    : features_(features),
      columns_(std::move(columns)),
      names_(std::move(names)),
      places_(decimalPlaces(columns_.values)),
      ranges_(features),
      positives_((size() + Eigen::ArrayXd::Map(columns_.labels.data(), size()).sum()) / 2) {
    static std::atomic<Count> lineages;
    assert(features >= 1 && std::ssize(columns_.values) == features * size());
    assert(columns_.listings.empty() || std::ssize(columns_.listings) == size());
    if (names_.lineage == 0) names_.lineage = ++lineages;
    names_.features.resize(features);
    for (int feature = 0; feature < features && size() > 0; ++feature) {
        const Eigen::Map<const Eigen::ArrayXd> values(column(feature).data(), size());
        ranges_[feature] = {values.minCoeff(), values.maxCoeff()};
    }
}

Rows Dataset::integerRows() const {
    assert(places_);
    if (places_ == 0) return rows();
    const std::scoped_lock lock(makingCopies_);
    if (integers_.empty()) {
        reserveLarge(integers_, columns_.values.size());
        integers_ = columns_.values;
        Eigen::Map<Eigen::ArrayXd> integers(integers_.data(), std::ssize(integers_));
        integers = (integers * powerOfTen(places_.value_or(0))).rint();
    }
    return view(integers_);
}

Rows Dataset::rowsForRule(bool asIntegers) const {
    if (features_ < PackedRows::leastFeatures || size() == 0)
        return asIntegers ? integerRows() : rows();
    assert(places_ || !asIntegers);
    const bool whole = asIntegers || places_ == 0;
    const std::scoped_lock lock(makingCopies_);
    std::optional<PackedRows>& packed = packed_[whole];
    if (!packed) {
        std::vector<double> magnitudes;
        for (const Interval& range : ranges_) magnitudes.push_back(range.magnitude());
        packed.emplace(columns_.values.data(), size(), magnitudes,
                       whole ? std::optional(powerOfTen(places_.value_or(0))) : std::nullopt);
    }
    return {nullptr, columns_.labels.data(), size(), features_, &*packed};
}

int Dataset::pictureWidth() const {
    if (features_ <= 2) return 0;
    if (const auto width = names_.pictureWidth)
        return *width > 0 && features_ % *width == 0 ? *width : 0;
    // The sizes of optdigits, Rosenblatt's photocells and MNIST.
    for (const int side : {8, 20, 28})
        if (features_ == side * side) return side;
    return 0;
}

double Dataset::magnitude() const {
    double greatest = 0;
    for (const Interval& range : ranges_) greatest = std::max(greatest, range.magnitude());
    return greatest;
}

std::span<const double> Dataset::column(int feature) const {
    return std::span(columns_.values).subspan(feature * size(), size());
}

DataPtr makePlaneData(std::span<const LabelledPoint> points, DataNames names) {
    DataColumns columns;
    columns.values.reserve(2 * points.size());
    for (const LabelledPoint& point : points) columns.values.push_back(point.x);
    for (const LabelledPoint& point : points) columns.values.push_back(point.y);
    for (const LabelledPoint& point : points) columns.labels.push_back(point.label);
    return std::make_shared<Dataset>(2, std::move(columns), std::move(names));
}

DataPtr renamed(const Dataset& data, DataNames names) {
    return std::make_shared<Dataset>(data.features(), data.columns(), std::move(names));
}

DataPtr selectRows(const Dataset& data, std::span<const Count> rows, DataNames names) {
    DataColumns columns;
    reserveLarge(columns.values, data.features() * rows.size());
    reserveLarge(columns.labels, rows.size());
    for (int feature = 0; feature < data.features(); ++feature)
        for (const Count row : rows) columns.values.push_back(data.at(row, feature));
    for (const Count row : rows) columns.labels.push_back(data.label(row));
    if (!data.columns().listings.empty())
        for (const Count row : rows) columns.listings.push_back(data.columns().listings[row]);
    return std::make_shared<Dataset>(data.features(), std::move(columns), std::move(names));
}

}  // namespace plab
