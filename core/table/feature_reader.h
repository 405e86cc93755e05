#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/table/choice.h"

namespace plab {

/// Reads one column's cells as the values of a feature.
class FeatureReader {
public:
    static constexpr double unreadable = std::numeric_limits<double>::quiet_NaN();

    /// `table` must outlive the reader.
    FeatureReader(const Table& table, int column, const TableChoice& choice, Progress progress);

    const ChosenColumn& chosen() const { return chosen_; }

    /// The row's value, or `unreadable`. Throws a Fault if the file leaves the value ambiguous.
    [[gnu::always_inline]] double read(Count row) {
        const std::string_view cell = table_.cell(row, column_);
        if (takesBare_ && readBare(cell, bare_)) return valueOf(bare_, row);
        return readOtherForm(cell, row);
    }

private:
    double valueOf(const CellNumber& number, Count row) {
        return number.ambiguous ? settle(number, row) : number.value;
    }
    double settle(const CellNumber& number, Count row);
    double readOtherForm(std::string_view cell, Count row);

    const Table& table_;
    int column_;
    Progress progress_;
    ChosenColumn chosen_;
    bool takesBare_;
    CellNumber bare_;
    /// The decimal mark to assume on meeting a point, and on meeting a comma; 0 until it is known.
    std::array<char, 2> decimalMarks_{};
    /// Each row's 0 or 1, for a column of text with two values. Otherwise empty.
    std::vector<double> textValues_;
};

/// The decimal mark that the column's numbers use, or else those of the other columns.
DecimalMark usualMark(const Table& table, int column);

/// Whether every point in the table's numbers is a decimal point, even in one such as 1.234.
bool readsPointsAsDecimal(const Table& table);

/// Whether the column can be chosen as a feature: it is numeric, or text with two values.
bool canBeFeature(const Table& table, int column);

/// Throws a Fault if nothing shows whether a feature's values, such as (3,3), are points or numbers
/// with a decimal comma. `choice` must have features.
void refusePointsAsNumbers(const Table& table, const TableChoice& choice);

}  // namespace plab
