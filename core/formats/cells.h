#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/fault.h"
#include "core/formats/text.h"
#include "core/progress.h"

namespace plab {

/// Rows of text cells. Rows with nothing in them are left out.
class Cells {
public:
    /// As a delimiter: any run of spaces and tabs.
    static constexpr char spaces = ' ';
    /// Leaves room for a title and a header above `maxRows` rows.
    static constexpr Count mostRows = maxRows + 1000;

    /// Splits delimited text. Stops after `rowLimit` rows, or at a fault.
    Cells(std::string text, char delimiter, Count rowLimit = mostRows,
          const Progress& progress = {});

    /// Starts empty, to be filled by `addRow`. Every row then counts as wide as the widest.
    Cells() = default;
    /// Throws a Fault if the cells would outgrow the limits of a table.
    void addRow(Count line, std::span<const std::string> cells);
    /// Throws a Fault if that many more rows and bytes would outgrow the limits of a table.
    void requireRoom(Count moreRows, Count moreBytes) const;

    /// 0 for cells that were added row by row.
    char delimiter() const { return delimiter_; }
    /// Why the rows end before the text does, if it is malformed.
    const std::optional<Fault>& fault() const { return fault_; }

    Count rows() const { return std::ssize(rows_); }
    int width(Count row) const { return delimiter_ ? storedWidth(row) : widestAdded_; }
    /// The width, less any empty cells at the end.
    int extent(Count row) const;
    /// The line on which the row starts, from 1.
    Count line(Count row) const { return rows_[row].line; }

    /// Without quotes and surrounding blanks. Empty beyond the row's end.
    std::string_view at(Count row, int column) const {
        const std::size_t cell = rows_[row].firstCell + column;
        if (cell >= endCell(row)) return {};
        const std::uint32_t start = column == 0 ? rows_[row].start : cellEnds_[cell - 1] + 1;
        return trimmed({text_.data() + start, cellEnds_[cell] - start});
    }

private:
    friend class CellSplitter;

    struct Row {
        std::uint32_t start;
        std::uint32_t firstCell;
        std::uint32_t line;
    };

    std::size_t endCell(Count row) const {
        return row + 1 < rows() ? rows_[row + 1].firstCell : cellEnds_.size();
    }
    int storedWidth(Count row) const {
        return static_cast<int>(endCell(row) - rows_[row].firstCell);
    }

    // Cells stay where they are in the text. Each starts one byte after the last one's end.
    std::string text_;
    char delimiter_ = 0;
    int widestAdded_ = 0;
    std::vector<std::uint32_t> cellEnds_;
    std::vector<Row> rows_;
    std::optional<Fault> fault_;
};

}  // namespace plab
