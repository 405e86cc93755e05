#pragma once

#include <optional>
#include <string>

#include "core/table/cells.h"
#include "core/table/number.h"

namespace plab {

/// The decimal marks that some numbers prove.
struct MarksSeen {
    bool point = false;
    bool comma = false;

    void add(const CellNumber& number) {
        point = point || (!number.ambiguous && number.mark == '.');
        comma = comma || (!number.ambiguous && number.mark == ',');
    }
};

/// What a column is like, judged from rows spread over its length.
struct ColumnProfile {
    /// Most of its values are numbers, however they are dressed.
    bool numeric = false;
    /// At least half of its cells hold something.
    bool wellFilled = false;
    /// The unit that its numbers carry, if they carry one.
    std::string unit;
    /// Whether a number with no unit is on the column's scale.
    bool takesBare = true;
    MarksSeen marks;

    /// 1 TB in a column of GB is unreadable, rather than 1.
    bool accepts(const CellNumber& number) const {
        return number.unit.empty() ? takesBare : number.unit == unit;
    }
};

ColumnProfile profileColumn(const Cells& cells, int column, Count firstRow);

}  // namespace plab
