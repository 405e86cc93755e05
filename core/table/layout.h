#pragma once

#include <string>
#include <vector>

#include "core/formats/cells.h"

namespace plab {

/// Where the table lies among a file's cells.
struct Layout {
    /// The first row below any title and header.
    Count firstRow = 0;
    bool hasHeader = false;
    /// One for each column; empty where the file gives none.
    std::vector<std::string> names;
    /// R writes a header one cell short, above a first column of row names.
    bool hasRowNames = false;
};

Layout findLayout(const Cells& cells);

}  // namespace plab
