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
    /// Columns whose values the file declares as names, which are never read as numbers.
    std::vector<int> wordColumns;
    /// The column that the format sets apart for the label.
    std::optional<int> labelColumn;
    /// The other columns hold numbers, even if those look like codes, dates or row numbers.
    bool declaresTypes = false;
    /// A point in a number is always a decimal point.
    bool decimalPoints = false;
    /// For LIBSVM: the index that the first column has, 0 or 1.
    std::optional<int> firstIndex;
};

/// Reads text in whichever format it has: ARFF, LIBSVM, Markdown, bracketed rows or delimited
/// cells. Throws a Fault, or Cancelled.
FileCells readTextCells(std::string text, const Progress& progress);

}  // namespace plab
