#include "core/formats/file_cells.h"

#include "core/formats/arff.h"
#include "core/formats/bracket_rows.h"
#include "core/formats/delimiter.h"
#include "core/formats/libsvm.h"
#include "core/formats/markdown.h"

namespace plab {
namespace {

/// pandas prints dots in place of the middle rows or columns of a large table.
void refuseShortenedPrint(const Cells& cells) {
    if (cells.delimiter() != Cells::spaces) return;
    for (Count row = 0; row < std::min(cells.rows(), openingRows); ++row) {
        int dots = 0;
        for (int column = 0; column < cells.width(row); ++column)
            dots += cells.at(row, column) == "..." ? 1 : 0;
        const bool inHeader = row == 0 && dots == 1 && cells.at(0, cells.width(0) - 1) != "...";
        if (dots >= 2 || inHeader) throw Fault(FaultCode::Shortened, cells.line(row));
    }
}

}  // namespace

FileCells readTextCells(std::string text, const Progress& progress) {
    // The opening alone decides the format, so that a large file is gone through only once.
    const std::string_view opening = std::string_view(text).substr(0, 1 << 16);
    if (isArff(text)) return readArff(text, progress);
    if (isLibsvm(opening)) return readLibsvm(text, progress);
    if (isBracketRows(opening)) return readBracketRows(text, progress);
    if (isMarkdown(opening)) return readMarkdown(text, progress);

    const char delimiter = findDelimiter(text);
    Cells cells(std::move(text), delimiter, Cells::mostRows, progress);
    if (const auto& fault = cells.fault()) throw Fault(*fault);
    if (cells.rows() == Cells::mostRows) throw Fault(FaultCode::TooManyRows);
    refuseShortenedPrint(cells);
    return {std::move(cells)};
}

}  // namespace plab
