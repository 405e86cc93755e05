#pragma once

#include <string_view>

#include "core/formats/file_cells.h"

namespace plab {

/// Whether most numbers in the opening stand in lists or points, such as `[3, 3, 1]` or `(3,3) +1`.
bool isBracketRows(std::string_view opening);

/// Reads rows as Python, NumPy and textbooks write them. Throws a Fault, or Cancelled.
FileCells readBracketRows(std::string_view text, const Progress& progress);

}  // namespace plab
