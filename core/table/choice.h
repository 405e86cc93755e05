#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/data/origin.h"
#include "core/table/table.h"

namespace plab {

/// What to take from a table. Whatever is unset has a default.
struct TableChoice {
    std::vector<int> features;
    std::optional<int> label;
    /// With both, rows of other classes are left out. With one, it stands against all the rest.
    std::optional<std::string> positive;
    std::optional<std::string> negative;
    /// Settles numbers such as 1,234 in a file that does not.
    std::optional<DecimalMark> decimalMark;
    /// Accepts a table of one class: 1 or -1, as in an export, or one of the chosen classes.
    bool allowOneClass = false;
    /// Columns whose coding is settled already, because other rows were read by it.
    std::vector<ChosenColumn> settled;

    bool operator==(const TableChoice&) const = default;
};

/// The numeric columns, less the label, the rest of a one-hot label, and any row numbers,
/// identifiers, codes and dates.
std::vector<int> defaultFeatures(const Table& table, int label);

/// Sets the label and the features, where they are unset, to those that importing takes. Throws a
/// Fault if the label is unclear, or Cancelled.
TableChoice withDefaultColumns(const Table& table, TableChoice choice,
                               const Progress& progress = {});

/// Fills in what is unset, as a first offer to someone who can see and change it: a label that
/// looks like one, the default features, and the two commonest classes. A stray label leaves the
/// classes unset, so that importing names it.
TableChoice guessChoice(const Table& table, TableChoice choice = {});

}  // namespace plab
