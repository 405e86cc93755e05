#pragma once

#include <functional>
#include <span>

#include "core/data/dataset.h"

namespace plab {

// Each edit returns new data, which keeps its subject and names but is no longer built in: a
// built-in name becomes its title. Rows count from 0, and a list of them holds none twice. A value
// that is not finite throws a Fault.

/// Appends a row. Any features after the first two are 0.
DataPtr addPoint(const DataPtr& data, LabelledPoint point);
/// Shifts rows in the first two features, adding as on paper: 0.1 + 0.2 is 0.3. A row that moves
/// loses its listing.
DataPtr moveRows(const DataPtr& data, std::span<const Count> rows, double dx, double dy);
/// A row that changes loses its listing.
DataPtr setCell(const DataPtr& data, Count row, int feature, double value);
/// `label` is +1 or −1.
DataPtr relabelRows(const DataPtr& data, std::span<const Count> rows, int label);
DataPtr renameData(const DataPtr& data, const std::function<void(DataNames&)>& change);

DataPtr deleteRows(const DataPtr& data, std::span<const Count> rows);
/// Puts the rows, in the given order, just before the row that is now at `before`. That may be
/// the data's size, for the end. Listing every row gives any order.
DataPtr reorderRows(const DataPtr& data, std::span<const Count> rows, Count before);

}  // namespace plab
