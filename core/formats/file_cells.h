#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/cells.h"

namespace plab {

/// A file's cells, and whatever its format states about them.
struct FileCells {
    Cells cells;
    /// The columns' names, where the format settles them. Then every row of `cells` is data.
    std::optional<std::vector<std::string>> names;
    /// Columns that the file declares to be text or dates, even if they hold digits.
    std::vector<int> textColumns;
    /// The column that the format sets apart for the label.
    std::optional<int> labelColumn;
    /// Every column but the label is a feature, whatever it looks like.
    bool allFeatures = false;
    /// A point in a number is always a decimal point.
    bool decimalPoints = false;
};

/// Reads text in whichever format it has: ARFF, LIBSVM, Markdown, bracketed rows or delimited
/// cells. Throws a Fault, or Cancelled.
FileCells readTextCells(std::string text, const Progress& progress);

}  // namespace plab
