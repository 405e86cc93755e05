#include "core/formats/file_cells.h"

#include <algorithm>

#include "core/formats/bracket_parser.h"
#include "core/formats/delimiter.h"
#include "core/formats/number.h"
#include "core/formats/text_formats.h"

namespace plab {
namespace {

/// What Julia and R print in place of rows.
bool tellsOfHiddenRows(const Cells& cells, Count row) {
    std::string line;
    for (int column = 0; column < cells.width(row); ++column)
        line.append(cells.at(row, column)) += ' ';
    return line.starts_with("⋮") || line.contains(" more rows") || line.contains("max.print") ||
           (line == "--- " && row > 2 && cells.at(row - 1, 0).ends_with(':'));
}

/// pandas prints dots in place of the middle rows or columns of a large table.
void refuseShortenedPrint(const Cells& cells) {
    for (Count row = 0; row < std::min(cells.rows(), openingRows); ++row) {
        int dots = 0;
        int anyDots = 0;
        for (int column = 0; column < cells.width(row); ++column) {
            const std::string_view cell = cells.at(row, column);
            dots += cell == "...";
            anyDots += cell == "..." || cell == ".." || cell == "…" || cell == "⋮";
        }
        // In a saved table, dots in only some cells stand for missing values.
        const bool printed = cells.delimiter() == Cells::spaces;
        const bool inHeader = row == 0 && dots == 1 && cells.at(0, cells.width(0) - 1) != "...";
        if ((printed && (dots >= 2 || inHeader || tellsOfHiddenRows(cells, row))) ||
            (anyDots >= 2 && anyDots == cells.extent(row)))
            throw Fault(FaultCode::Shortened, cells.line(row));
    }
}

/// pandas and R break a wide table into groups of columns. Each group has a header, one cell short,
/// and repeats the rows' numbers.
void refuseWrappedPrint(const Cells& cells) {
    if (cells.delimiter() != Cells::spaces) return;
    for (Count row = 3; row + 1 < std::min(cells.rows(), openingRows); ++row)
        if (!readNumber(cells.at(row, 0)) && cells.at(row, 0) != cells.at(0, 0) &&
            cells.width(row) + 1 == cells.width(row + 1) &&
            cells.at(row + 1, 0) == cells.at(1, 0) && cells.at(1, 0) != cells.at(2, 0) &&
            cells.at(row, 0) != "#" && cells.width(0) <= cells.width(1))
            throw Fault(FaultCode::SeveralTables, cells.line(row));
}

/// MATLAB prints a common factor above a matrix, and breaks a wide one into groups of columns.
void refuseMatlabPrint(const Cells& cells) {
    for (Count row = 0; row < std::min(cells.rows(), openingRows); ++row) {
        const std::string_view first = cells.at(row, 0);
        const bool factor = cells.extent(row) == 2 && readNumber(first) && cells.at(row, 1) == "*";
        if (factor && first.contains('e')) throw Fault(FaultCode::Expression, cells.line(row));
        if (first == "Columns" && cells.at(row, 2) == "through" && cells.at(row, 1) != "1")
            throw Fault(FaultCode::SeveralTables, cells.line(row));
    }
}

/// An object or a list of them, whose first key is in double quotes.
bool isJson(std::string_view opening) {
    const std::size_t key = opening.find_first_not_of("[{ \t\r\n");
    if (key == std::string_view::npos || opening[key] != '"') return false;
    const std::size_t end = opening.find('"', key + 1);
    return opening.substr(0, key).contains('{') &&
           trimmed(opening.substr(end + 1)).starts_with(':');
}

/// Splitting `(3,3),5,1` at its commas would lose the point's two values without a word.
void refuseSplitBrackets(const Cells& cells) {
    const auto opensList = [](std::string_view cell) {
        const std::size_t start = cell.find_first_not_of("([");
        CellNumber number;
        return start > 0 && start < cell.size() && readBare(cell.substr(start), number);
    };
    const Count rows = std::min(cells.rows(), openingRows);
    std::vector<Count> lines;
    for (Count row = 0; row < rows; ++row) {
        bool split = false;
        for (int column = 0; column < cells.width(row) && !split; ++column)
            split = opensList(cells.at(row, column));
        if (split) lines.push_back(cells.line(row));
    }
    if (2 * std::ssize(lines) > rows) throw unreadableBrackets(lines.front());
}

/// Text copied from a chat or a page of notes often comes inside a Markdown code fence.
void blankOutCodeFence(std::string& text) {
    const std::size_t open = text.find_first_not_of(" \t\r\n");
    if (open == std::string::npos || text.compare(open, 3, "```") != 0) return;
    for (const std::size_t fence : {open, text.rfind("```")})
        for (std::size_t place = fence; place < text.size(); ++place) {
            if (text[place] == '\r' || text[place] == '\n') break;
            text[place] = ' ';
        }
}

}  // namespace

FileCells readTextCells(std::string text, const Progress& progress) {
    blankOutCodeFence(text);
    // The opening alone decides the format, so that a large file is gone through only once.
    const std::string_view opening = std::string_view(text).substr(0, 1 << 16);
    if (isArff(text)) return readArff(text, progress);
    if (isJson(opening)) throw Fault(FaultCode::Json);
    if (isLibsvm(opening)) return readLibsvm(text, progress);
    if (isBracketRows(opening)) return readBracketRows(text, progress);
    if (isMarkdown(opening)) {
        FileCells file = readMarkdown(text, progress);
        refuseShortenedPrint(file.cells);
        return file;
    }

    const char delimiter = findDelimiter(text);
    Cells cells(std::move(text), delimiter, Cells::mostRows, progress);
    if (const auto& fault = cells.fault()) throw Fault(*fault);
    if (cells.rows() == Cells::mostRows) throw Fault(FaultCode::TooManyRows);
    refuseShortenedPrint(cells);
    refuseWrappedPrint(cells);
    refuseMatlabPrint(cells);
    refuseSplitBrackets(cells);
    return {std::move(cells)};
}

}  // namespace plab
