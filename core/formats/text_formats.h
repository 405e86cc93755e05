#pragma once

#include <string_view>

#include "core/formats/file_cells.h"

namespace plab {

// The formats other than delimited text. Each reader throws a Fault, or Cancelled.

/// Whether the text starts as Weka's files do, below any comments.
bool isArff(std::string_view text);

/// Reads dense and sparse rows.
FileCells readArff(std::string_view text, const Progress& progress);

/// Whether most of the opening lines have the form `+1 1:3 2:0.5`.
bool isLibsvm(std::string_view opening);

/// Column n holds index n, and the label comes last.
FileCells readLibsvm(std::string_view text, const Progress& progress);

/// Whether the opening has a rule such as `|---|---|` beside a row of cells.
bool isMarkdown(std::string_view opening);

/// Reads the table and ignores the prose around it.
FileCells readMarkdown(std::string_view text, const Progress& progress);

/// Whether most numbers in the opening stand in lists or points, such as `[3, 3, 1]` or `(3,3) +1`.
bool isBracketRows(std::string_view opening);

/// Reads rows as Python, NumPy and textbooks write them.
FileCells readBracketRows(std::string_view text, const Progress& progress);

}  // namespace plab
