#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/file_cells.h"
#include "core/table/column_profile.h"
#include "core/table/layout.h"

namespace plab {

/// A table as people save it, without its title, header, and empty rows and columns. Immutable, so
/// threads can share it. Rows and columns count from 0.
class Table : public std::enable_shared_from_this<Table> {
public:
    /// Reads text or a workbook. An empty `encoding` means UTF-8. `sheet` is a name or a number
    /// from 1; if it is empty, the first sheet with a table of numbers is read.
    /// Throws a Fault, or Cancelled.
    explicit Table(std::string bytes, const std::string& encoding = {},
                   const Progress& progress = {}, const std::string& sheet = {});

    /// From cells that have their `names`. Even an empty column keeps its place.
    explicit Table(FileCells file, const Progress& progress = {});

    /// As it was asked for.
    const std::string& encoding() const { return encoding_; }
    /// A workbook's sheets, and the name of the one that was read. Both are empty for text.
    const std::vector<std::string>& sheets() const { return sheets_; }
    const std::string& sheet() const { return sheet_; }

    Count rows() const { return file_.cells.rows() - layout_.firstRow; }
    int columns() const { return static_cast<int>(columns_.size()); }
    bool hasHeader() const { return layout_.hasHeader; }
    bool hasNames() const;
    /// 0 for a format that is not delimited text.
    char delimiter() const { return file_.cells.delimiter(); }
    /// Whether the format makes every point in a number a decimal point.
    bool hasDecimalPoints() const { return file_.decimalPoints; }
    /// The column that the format sets apart for the label, as LIBSVM does.
    std::optional<int> statedLabel() const { return statedLabel_; }
    /// For LIBSVM: the index that the first column has.
    std::optional<int> firstIndex() const { return file_.firstIndex; }

    /// Empty if the file gives none.
    const std::string& name(int column) const { return layout_.names[columns_[column].place]; }
    /// The name, or else the number from 1: what `findColumn` takes and messages show.
    std::string nameOrNumber(int column) const;
    /// By number from 1, or else by name in any letter case. Throws a Fault.
    int findColumn(std::string_view nameOrNumber) const;
    bool isNumeric(int column) const { return columns_[column].profile.numeric; }
    /// Whether the column holds row numbers, identifiers, codes or dates.
    bool isIdentifier(int column) const { return columns_[column].identifier; }
    const ColumnProfile& profile(int column) const { return columns_[column].profile; }

    std::string_view cell(Count row, int column) const {
        return file_.cells.at(layout_.firstRow + row, columns_[column].place);
    }
    /// The row's line in the file or its number in the sheet, from 1.
    Count line(Count row) const { return file_.cells.line(layout_.firstRow + row); }
    /// Ascending: the rows whose cells cannot be matched to columns, such as a comment.
    const std::vector<Count>& brokenRows() const { return brokenRows_; }

private:
    struct Column {
        /// Among the file's columns, empty ones included.
        int place = 0;
        ColumnProfile profile;
        bool identifier = false;
    };

    void loadWorkbook(std::string_view bytes, const std::string& sheet, const Progress& progress);
    void load(FileCells file, const Progress& progress);
    void findBrokenRows();
    void findColumns(const Progress& progress);
    void findIdentifiers();
    bool hasNumericColumn() const;

    std::string encoding_;
    bool keepsEmptyColumns_ = false;
    FileCells file_;
    Layout layout_;
    std::vector<Column> columns_;
    std::vector<Count> brokenRows_;
    std::optional<int> statedLabel_;
    std::vector<std::string> sheets_;
    std::string sheet_;
};

using TablePtr = std::shared_ptr<const Table>;

/// The sheets of a workbook, without reading any of them. Empty for text. Throws a Fault.
std::vector<std::string> sheetNames(std::string_view bytes, const Progress& progress = {});

}  // namespace plab
