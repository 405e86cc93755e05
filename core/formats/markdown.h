#pragma once

#include <string_view>

#include "core/formats/file_cells.h"

namespace plab {

/// Whether the opening has a rule such as `|---|---|` beside a row of cells.
bool isMarkdown(std::string_view opening);

/// Reads the table and ignores the prose around it. Throws a Fault, or Cancelled.
FileCells readMarkdown(std::string_view text, const Progress& progress);

}  // namespace plab
