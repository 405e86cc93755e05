#pragma once

#include <functional>
#include <string_view>

#include "core/data/dataset.h"

namespace plab {

/// Writes the data as CSV, in pieces of bounded size: a header, then the features and a ±1 label.
/// It reads back as the same rows, and no spreadsheet takes a cell of it for a formula.
void writeCsv(const Dataset& data, const std::function<void(std::string_view)>& write);

}  // namespace plab
