#pragma once

#include <string_view>

#include "core/formats/file_cells.h"

namespace plab {

/// Whether most of the opening lines have the form `+1 1:3 2:0.5`.
bool isLibsvm(std::string_view opening);

/// Column n holds index n, and the label comes last. Throws a Fault, or Cancelled.
FileCells readLibsvm(std::string_view text, const Progress& progress);

}  // namespace plab
