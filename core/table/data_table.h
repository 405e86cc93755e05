#pragma once

#include "core/table/import.h"

namespace plab {

/// The feature's name, or that of the listings' column. Empty if it has neither.
std::string columnNameOf(const Dataset& data, int feature);

/// The origin's choice, or one that gives the data from a table of its features and its label.
Choice choiceOf(const Dataset& data);

/// The same choice, as a request to read a table that has its columns in the same places.
TableChoice requestFor(const Choice& choice);

/// A data set as a table again: the one that it was read from, with all its edits made.
struct DataTable {
    /// Its table is set, unless there are no rows at all.
    Origin origin;
    /// The place of each of the data's rows in that table.
    std::vector<int> rows;
};

/// Rows that the data's choice left out are in the table too, and deleted rows are not. Throws a
/// Fault if it would be too large, or Cancelled.
DataTable tableOf(const Dataset& data, const Progress& progress = {});

/// The names or numbers of the columns that only the data's table holds.
std::vector<std::string> unusedColumnsOf(const Dataset& data);

/// Takes other columns or classes from `table`, which is `tableOf(data)`. The names that the user
/// gave carry over. Throws a Fault, or Cancelled.
Imported chooseAgain(const Dataset& data, const Origin& table, const TableChoice& choice,
                     const Progress& progress = {});

}  // namespace plab
