#pragma once

#include <optional>

#include "core/table/choice.h"
#include "core/table/classes.h"

namespace plab {

/// The last column, not counting empty ones or unnamed notes beside the table.
int lastFilledColumn(const Table& table);

struct FoundLabel {
    int column = 0;
    /// Set when `column` is only the last for want of a clear label: the likeliest of several
    /// columns that have two classes.
    std::optional<int> likely;
};

/// The label when none is chosen; docs/tables.md has the rules. Chosen features and classes narrow
/// the search.
FoundLabel findLabel(const Table& table, const TableChoice& choice = {},
                     const Progress& progress = {});

/// The column's classes, if it has two, or two and a few typing slips.
std::optional<Classes> twoClassesOf(const Table& table, int column, const Progress& progress = {});

}  // namespace plab
