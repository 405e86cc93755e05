#pragma once

#include <string_view>

#include "core/formats/file_cells.h"

namespace plab {

/// Whether the text starts as Weka's files do, below any comments.
bool isArff(std::string_view text);

/// Reads dense and sparse rows. Throws a Fault, or Cancelled.
FileCells readArff(std::string_view text, const Progress& progress);

}  // namespace plab
