#include "core/data/edits.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "core/decimal.h"
#include "core/fault.h"
#include "core/large_buffer.h"

namespace plab {
namespace {

DataNames editedNames(const Dataset& data) {
    DataNames names = data.names();
    if (!names.builtIn.empty()) names.title = std::exchange(names.builtIn, {});
    names.edited = true;
    return names;
}

DataPtr withColumns(const Dataset& data, DataColumns columns) {
    return std::make_shared<Dataset>(data.features(), std::move(columns), editedNames(data));
}

double finiteValue(double value) {
    if (!std::isfinite(value)) throw Fault(FaultCode::BadValue);
    return value + 0.0;
}

void changeValue(DataColumns& columns, ValueLayout layout, Count row, int feature, double value) {
    double& cell = columns.values[layout.place(row, feature)];
    if (cell != value && !columns.listings.empty()) columns.listings[row] = -1;
    cell = finiteValue(value);
}

/// Ascending.
std::vector<Count> rowsExcept(const Dataset& data, std::span<const Count> rows) {
    std::vector<bool> listed(data.size());
    for (const Count row : rows) listed[row] = true;
    std::vector<Count> others;
    reserveLarge(others, data.size());
    for (Count row = 0; row < data.size(); ++row)
        if (!listed[row]) others.push_back(row);
    return others;
}

}  // namespace

DataPtr addPoint(const DataPtr& data, LabelledPoint point) {
    if (data->size() >= maxRows) throw Fault(FaultCode::TooManyRows);
    DataColumns columns = copyOf(data->columns());
    const ValueLayout grown = ValueLayout::of(data->features(), data->size() + 1);
    for (int feature = 0; feature < data->features(); ++feature)
        columns.values.insert(columns.values.begin() + grown.place(data->size(), feature),
                              finiteValue(feature == 0   ? point.x
                                          : feature == 1 ? point.y
                                                         : 0));
    columns.labels.push_back(point.label);
    if (!columns.listings.empty()) columns.listings.push_back(-1);
    if (const auto& origin = data->names().origin; origin && origin->table)
        columns.tableRows.push_back(-1);
    return withColumns(*data, std::move(columns));
}

DataPtr moveRows(const DataPtr& data, std::span<const Count> rows, double dx, double dy) {
    DataColumns columns = copyOf(data->columns());
    for (int feature = 0; feature < std::min(2, data->features()); ++feature) {
        const double shift = finiteValue(feature == 0 ? dx : dy);
        if (shift == 0) continue;
        const auto shiftPlaces = decimalPlaces(shift);
        for (const Count row : rows) {
            const double value = data->at(row, feature);
            const auto places = data->places() ? data->places() : decimalPlaces(value);
            changeValue(columns, data->layout(), row, feature,
                        places && shiftPlaces
                            ? roundToPlaces(value + shift, std::max(*places, *shiftPlaces))
                            : value + shift);
        }
    }
    return withColumns(*data, std::move(columns));
}

DataPtr setCell(const DataPtr& data, Count row, int feature, double value) {
    assert(row >= 0 && row < data->size() && feature >= 0 && feature < data->features());
    DataColumns columns = copyOf(data->columns());
    changeValue(columns, data->layout(), row, feature, value);
    return withColumns(*data, std::move(columns));
}

DataPtr relabelRows(const DataPtr& data, std::span<const Count> rows, int label) {
    DataColumns columns = copyOf(data->columns());
    for (const Count row : rows) columns.labels[row] = label;
    return withColumns(*data, std::move(columns));
}

DataPtr renameData(const DataPtr& data, const std::function<void(DataNames&)>& change) {
    DataNames names = editedNames(*data);
    change(names);
    return renamed(*data, std::move(names));
}

DataPtr deleteRows(const DataPtr& data, std::span<const Count> rows) {
    return selectRows(*data, rowsExcept(*data, rows), editedNames(*data));
}

DataPtr reorderRows(const DataPtr& data, std::span<const Count> rows, Count before) {
    std::vector<Count> order = rowsExcept(*data, rows);
    order.insert(std::ranges::lower_bound(order, before), rows.begin(), rows.end());
    return selectRows(*data, order, editedNames(*data));
}

}  // namespace plab
