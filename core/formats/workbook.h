#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/cells.h"

namespace plab {

/// An .xlsx or .ods file.
class Workbook {
public:
    Workbook() = default;
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;
    virtual ~Workbook() = default;

    /// In the order of their tabs, with hidden sheets last.
    const std::vector<std::string>& sheetNames() const { return sheetNames_; }
    /// A sheet's values as text, with its row numbers as lines. Throws a Fault, or Cancelled.
    virtual Cells readSheet(int sheet, const Progress& progress) = 0;

protected:
    void addSheetName(std::string_view name) { sheetNames_.emplace_back(name); }

private:
    std::vector<std::string> sheetNames_;
};

/// False in a build without liborcus.
bool canOpenWorkbooks();

/// `bytes` is a zip archive, and must outlive the workbook. Throws a Fault if it is no workbook
/// that this build can open, or Cancelled.
std::unique_ptr<Workbook> openWorkbook(std::string_view bytes, const Progress& progress = {});

/// Puts a value in its column of a row that is being collected. Throws a Fault beyond the limit.
void placeInRow(std::vector<std::string>& row, Count column, std::string value, Count line);

/// Cells that are merged down one column. A sheet stores the value only in the first, and people
/// mean it for all. A merge across columns is a title, and stays one cell.
class MergedCells {
public:
    void add(Count column, Count firstLine, Count lastLine) {
        starts_.emplace(firstLine, Merge{column, lastLine});
    }
    /// Call it for each row, in order.
    void fill(std::vector<std::string>& row, Count line);

private:
    struct Merge {
        Count column = 0;
        Count lastLine = 0;
        std::string value;
    };
    std::multimap<Count, Merge> starts_;
    /// By column.
    std::map<Count, Merge> open_;
};

/// A number that a workbook stores, in its shortest form: 5.0999999999999996 is 5.1.
std::string storedNumberText(std::string_view stored);

}  // namespace plab
