#include "core/data/dataset.h"

#include <Eigen/Core>
#include <algorithm>
#include <atomic>
#include <cassert>
#include <limits>

#include "core/decimal.h"
#include "core/large_buffer.h"

namespace plab {
namespace {

std::vector<Interval> rangesOf(const Rows& rows) {
    std::vector<Interval> ranges(rows.features);
    if (rows.count == 0) return ranges;
    Eigen::ArrayXd lows;
    Eigen::ArrayXd highs;
    if (rows.features < leastWideFeatures) {
        const auto columns = Eigen::ArrayXXd::Map(rows.values, rows.count, rows.features);
        lows = columns.colwise().minCoeff();
        highs = columns.colwise().maxCoeff();
    } else {
        lows = highs = Eigen::ArrayXd::Map(rows.values, rows.features);
        for (const auto& row :
             Eigen::ArrayXXd::Map(rows.values, rows.features, rows.count).colwise()) {
            lows = lows.min(row);
            highs = highs.max(row);
        }
    }
    for (int feature = 0; feature < rows.features; ++feature)
        ranges[feature] = {lows[feature], highs[feature]};
    return ranges;
}

DataColumns columnsOfRows(const Dataset& data, std::span<const Count> rows) {
    DataColumns columns;
    reserveLarge(columns.values, data.features() * rows.size());
    reserveLarge(columns.labels, rows.size());
    forEachValue(data.features(), std::ssize(rows), [&](Count row, int feature) {
        columns.values.push_back(data.at(rows[row], feature));
    });
    for (const Count row : rows) columns.labels.push_back(data.label(row));
    for (const auto list : {&DataColumns::listings, &DataColumns::tableRows})
        if (const std::vector<int>& all = data.columns().*list; !all.empty())
            for (const Count row : rows) (columns.*list).push_back(all[row]);
    return columns;
}

}  // namespace

Dataset::Dataset(int features, DataColumns columns, DataNames names)
    : features_(features),
      columns_(std::move(columns)),
      layout_(ValueLayout::of(features, size())),
      names_(std::move(names)),
      places_(decimalPlaces(columns_.values)),
      ranges_(rangesOf(rows())),
      positives_((size() + Eigen::ArrayXd::Map(columns_.labels.data(), size()).sum()) / 2) {
    static std::atomic<Count> lineages;
    assert(features >= 1 && std::ssize(columns_.values) == features * size());
    assert(columns_.listings.empty() || std::ssize(columns_.listings) == size());
    if (names_.lineage == 0) names_.lineage = ++lineages;
    names_.features.resize(features);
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
    if (features_ < leastWideFeatures || size() == 0) return asIntegers ? integerRows() : rows();
    assert(places_ || !asIntegers);
    const bool whole = asIntegers || places_ == 0;
    const std::scoped_lock lock(makingCopies_);
    std::optional<PackedRows>& packed = packed_[whole];
    if (!packed) {
        const std::vector magnitudes(std::from_range,
                                     ranges_ | std::views::transform(&Interval::magnitude));
        packed.emplace(columns_.values, magnitudes,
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

std::vector<double> Dataset::column(int feature) const {
    std::vector<double> values(size());
    for (Count row = 0; row < size(); ++row) values[row] = at(row, feature);
    return values;
}

DataPtr makePlaneData(std::span<const LabelledPoint> points, DataNames names) {
    DataColumns columns;
    columns.values.reserve(2 * points.size());
    for (const LabelledPoint& point : points) columns.values.push_back(point.x);
    for (const LabelledPoint& point : points) columns.values.push_back(point.y);
    for (const LabelledPoint& point : points) columns.labels.push_back(point.label);
    return std::make_shared<Dataset>(2, std::move(columns), std::move(names));
}

DataColumns copyOf(const DataColumns& columns) {
    DataColumns copy;
    reserveLarge(copy.values, columns.values.size() + 2);
    reserveLarge(copy.labels, columns.labels.size() + 1);
    copy = columns;
    return copy;
}

DataPtr renamed(const Dataset& data, DataNames names) {
    return std::make_shared<Dataset>(data.features(), copyOf(data.columns()), std::move(names));
}

DataPtr selectRows(const Dataset& data, std::span<const Count> rows, DataNames names) {
    return std::make_shared<Dataset>(data.features(), columnsOfRows(data, rows), std::move(names));
}

DataPtr partOf(const Dataset& data, std::span<const Count> rows) {
    DataColumns columns = columnsOfRows(data, rows);
    for (const Count row : rows) columns.numbers.push_back(static_cast<int>(data.number(row)));
    return std::make_shared<Dataset>(data.features(), std::move(columns), data.names());
}

}  // namespace plab
