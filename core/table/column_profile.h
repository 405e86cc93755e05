#pragma once

#include <optional>
#include <string>

#include "core/formats/cells.h"
#include "core/formats/number.h"

namespace plab {

/// The decimal marks seen in numbers that have only one reading.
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
    /// Most of its values are numbers, in any of the forms that can be read.
    bool numeric = false;
    /// It holds True and False, or T and F, which count as 1 and 0.
    bool truths = false;
    bool whole = true;
    /// All of its numbers are whole, and none is negative.
    bool counts = true;
    /// Its greatest number, or 0 if none is above that.
    double greatest = 0;
    /// Its values look like codes or dates: PC 17 among 1601 and 2650, 00123, or 20240105.
    bool codes = false;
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
