#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/table/column_profile.h"
#include "core/table/layout.h"

namespace plab {

/// A table as people save it, without its title, header, and empty rows and columns. Immutable, so
/// threads can share it. Rows and columns count from 0.
class Table {
public:
    /// An empty `encoding` means UTF-8. Throws a Fault, or Cancelled.
    explicit Table(std::string bytes, const std::string& encoding = {},
                   const Progress& progress = {});

    Count rows() const { return cells_.rows() - layout_.firstRow; }
    int columns() const { return static_cast<int>(columns_.size()); }
    char delimiter() const { return cells_.delimiter(); }

    /// Empty if the file gives none.
    const std::string& name(int column) const { return layout_.names[columns_[column].place]; }
    /// The name, or else the number from 1: what `findColumn` takes and messages show.
    std::string nameOrNumber(int column) const;
    /// By number from 1, or else by name in any letter case. Throws a Fault.
    int findColumn(std::string_view nameOrNumber) const;
    bool isNumeric(int column) const { return columns_[column].profile.numeric; }
    /// Whether the column only numbers or names the rows.
    bool isRowNumber(int column) const { return columns_[column].rowNumber; }
    const ColumnProfile& profile(int column) const { return columns_[column].profile; }

    std::string_view cell(Count row, int column) const {
        return cells_.at(layout_.firstRow + row, columns_[column].place);
    }
    /// The row's line in the file, from 1.
    Count line(Count row) const { return cells_.line(layout_.firstRow + row); }
    /// Ascending: the rows whose cells cannot be matched to columns, such as a comment.
    const std::vector<Count>& brokenRows() const { return brokenRows_; }

private:
    struct Column {
        /// Among the file's columns, empty ones included.
        int place = 0;
        ColumnProfile profile;
        bool rowNumber = false;
    };

    void findColumns(const Progress& progress);
    void findBrokenRows();
    bool numbersRows(int column) const;

    Cells cells_;
    Layout layout_;
    std::vector<Column> columns_;
    std::vector<Count> brokenRows_;
};

using TablePtr = std::shared_ptr<const Table>;

/// Whether a column of this name, such as id or №, may only number the rows.
bool isRowNumberName(const std::string& name);

}  // namespace plab
