#pragma once

#include <optional>

#include "core/fault.h"
#include "core/table/choice.h"
#include "core/table/classes.h"

namespace plab {

/// The last column, not counting empty ones or unnamed notes beside the table.
int lastFilledColumn(const Table& table);

/// The first of the last few columns, if they are one label with a 1 in just one of them.
std::optional<int> firstOneHotColumn(const Table& table);

struct FoundLabel {
    int column = 0;
    /// Another column that may be the label.
    std::optional<int> likely;
    /// Set if the user must choose. The fault names both columns.
    std::optional<FaultCode> doubt;
};

/// The label when none is chosen; docs/tables.md has the rules. Chosen features and classes narrow
/// the search.
FoundLabel findLabel(const Table& table, const TableChoice& choice = {},
                     const Progress& progress = {});

/// The column's classes, if it has two, or two and a few typing slips.
std::optional<Classes> twoClassesOf(const Table& table, int column, const Progress& progress = {});

}  // namespace plab
