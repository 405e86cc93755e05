#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table/table.h"

namespace plab {

/// A column with more different values than this is not a label.
constexpr int maxClasses = 1000;

/// The class of a row that the user put on a side that is made of several classes.
constexpr const char* otherClassName = "other";

struct LabelClass {
    /// As first written in the file.
    std::string name;
    Count rows = 0;
    Count firstLine = 0;
};

/// A column read as labels. Spellings that differ in case or spaces, or as 1, 1.0 and +1 do, are
/// one class.
struct Classes {
    static constexpr std::int16_t missing = -1;

    /// Numbers by size, then names by alphabet: of two classes, the later is +1 by default.
    std::vector<LabelClass> all;
    /// Each row's place in `all`, or `missing`.
    std::vector<std::int16_t> ofRow;

    /// The place of the class with that spelling.
    std::optional<int> find(std::string_view name) const;
    /// Places, the commonest class first.
    std::vector<int> bySize() const;
    /// A rare class beside two usual ones, which looks like a typing slip.
    std::optional<int> stray() const;
};

/// Nothing if the column has more than `mostSpellings` different texts.
std::optional<Classes> classesOf(const Table& table, int column, const Progress& progress = {},
                                 int mostSpellings = maxClasses);

}  // namespace plab
