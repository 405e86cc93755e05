#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/count.h"

namespace plab {

class Table;

enum class DecimalMark { Point, Comma };

/// A column of a table, and how its cells were read.
struct ChosenColumn {
    /// From 0.
    int place = 0;
    /// As the table has it, whatever the user calls it since. Empty if it has none.
    std::string name;
    std::string unit;
    /// For text: the words that stand for 0 and for 1.
    std::vector<std::string> coding;

    /// What the feature is called until the user renames it. It says which word is 1.
    std::string title() const {
        if (coding.empty()) return name;
        return (name.empty() ? std::to_string(place + 1) : name) + " (" + coding.back() + " = 1)";
    }
    bool operator==(const ChosenColumn&) const = default;
};

/// What was taken from a table. It is saved with the data, and reads any table of test rows.
struct Choice {
    std::vector<ChosenColumn> features;
    ChosenColumn label;
    /// As the table spells them: the −1 class, then the +1 class. A side that is made of several
    /// classes, or of none, has an empty name.
    std::vector<std::string> classes{"", ""};
    /// The label that every other class gets, or 0 if their rows are left out.
    int otherClasses = 0;
    std::optional<DecimalMark> decimalMark;
    /// Empty for UTF-8.
    std::string encoding;
    /// The table's width. Columns without names are matched only between tables of one width.
    int columns = 0;
    /// For LIBSVM, whose files differ in width: the index that the first column has.
    std::optional<int> firstIndex;
};

/// What the user calls a column or, if `className` is set, one of its classes.
struct GivenName {
    int column = 0;
    std::optional<std::string> className;
    std::string name;
};

/// Where a data set came from. Its edits all share it.
struct Origin {
    Choice choice;
    /// As it was read, without the data's edits. Null if it was not kept.
    std::shared_ptr<const Table> table;
    /// Ascending: the table's rows that this choice could not use, though another might.
    std::vector<Count> leftOutRows;
    /// Those from before the columns were last chosen. Later ones are among the data's own names.
    std::vector<GivenName> givenNames;
    /// The lineage of the data that this took the place of, when its columns were chosen again.
    Count replaces = 0;
};

}  // namespace plab
