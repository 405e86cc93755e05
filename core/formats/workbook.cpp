#include "core/formats/workbook.h"

#include "core/formats/number.h"

#ifdef PLAB_WORKBOOKS
#include "core/formats/workbook_formats.h"
#endif

namespace plab {

#ifdef PLAB_WORKBOOKS

bool canOpenWorkbooks() {
    return true;
}

// Only the zip and XML parsers of liborcus are used. Its own spreadsheet import drops the repeated
// rows of an .ods file without a word, and cannot be stopped at a size limit.
std::unique_ptr<Workbook> openWorkbook(std::string_view bytes, const Progress& progress) {
    auto package = std::make_unique<ZipPackage>(bytes);
    if (package->contains("xl/workbook.xml")) return openXlsx(std::move(package), progress);
    if (package->contains("mimetype") &&
        package->unpack("mimetype").starts_with("application/vnd.oasis.opendocument.spreadsheet"))
        return openOds(*package, progress);
    if (package->contains("xl/workbook.bin")) throw Fault(FaultCode::Workbook);
    if (package->contains("word/document.xml")) throw Fault(FaultCode::BinaryFile, 0, {"Word"});
    throw Fault(FaultCode::Compressed, 0, {"zip"});
}

#else

bool canOpenWorkbooks() {
    return false;
}

std::unique_ptr<Workbook> openWorkbook(std::string_view /*bytes*/, const Progress& /*progress*/) {
    throw Fault(FaultCode::Workbook);
}

#endif

void placeInRow(std::vector<std::string>& row, Count column, std::string value, Count line) {
    if (column >= maxColumns) throw Fault(FaultCode::TooManyColumns, line);
    if (std::ssize(row) <= column) row.resize(column + 1);
    row[column] = std::move(value);
}

void MergedCells::fill(std::vector<std::string>& row, Count line) {
    if (row.empty()) return;
    std::erase_if(open_, [&](const auto& merge) { return merge.second.lastLine < line; });
    for (const auto& [column, merge] : open_) placeInRow(row, column, merge.value, line);
    for (auto start = starts_.lower_bound(line); start != starts_.upper_bound(line); ++start)
        if (const Merge& merge = start->second; merge.column < std::ssize(row))
            open_[merge.column] = {merge.column, merge.lastLine, row[merge.column]};
}

std::string storedNumberText(std::string_view stored) {
    CellNumber number;
    // Only seventeen digits or an exponent can hide a shorter form.
    const bool isShort = stored.size() <= 15 && stored.find_first_of("eE") == std::string::npos;
    return isShort || !readBare(stored, number) ? std::string(stored) : shortestText(number.value);
}

}  // namespace plab
