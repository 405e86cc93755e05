#pragma once

#include "core/data/dataset.h"
#include "core/table/choice.h"

namespace plab {

struct Imported {
    /// Its names are the table's. A side made of several classes has no name.
    DataPtr data;
    /// The columns that were used.
    std::vector<int> features;
    int label = 0;
    /// The file lines left out for a missing or unreadable value, ascending.
    std::vector<Count> skippedLines;
    /// The file lines left out for being of neither chosen class, ascending.
    std::vector<Count> otherClassLines;
};

/// Throws a Fault, or Cancelled. `title` becomes the data's. The data keeps the table in its origin
/// if a shared pointer owns the table.
Imported importTable(const Table& table, const TableChoice& choice, const std::string& title = {},
                     const Progress& progress = {});

}  // namespace plab
