#include <cctype>
#include <utility>

#include "core/formats/lines.h"
#include "core/formats/text_formats.h"

namespace plab {
namespace {

bool hasBar(std::string_view line) {
    return line.contains('|');
}

/// Markdown's `|---|:-:|`, or the `+---+---+` that databases print.
bool isTableRule(std::string_view line) {
    return line.find_first_not_of("|+-=: \t") == std::string_view::npos &&
           line.find_first_of("|+") != std::string_view::npos &&
           line.find_first_of("-=") != std::string_view::npos;
}

/// Without the marks for bold, italics, code or mathematics around it.
std::string withoutEmphasis(std::string_view cell) {
    cell = trimmed(cell);
    while (cell.size() > 2 && cell.front() == cell.back() && cell.find_first_of("*_`$") == 0)
        cell = trimmed(cell.substr(1, cell.size() - 2));
    return std::string(cell);
}

std::vector<std::string> markdownCells(std::string_view line, Count number) {
    if (line.starts_with('|')) line.remove_prefix(1);
    std::vector<std::string> cells(1);
    for (std::size_t place = 0; place < line.size(); ++place) {
        // Editors put a backslash before any punctuation, even a minus sign.
        if (line[place] == '\\' && place + 1 < line.size() &&
            std::ispunct(static_cast<unsigned char>(line[place + 1])))
            cells.back() += line[++place];
        else if (line[place] != '|')
            cells.back() += line[place];
        else if (place + 1 < line.size())
            cells.emplace_back();
        if (std::ssize(cells) > maxColumns) throw Fault(FaultCode::TooManyColumns, number);
    }
    for (std::string& cell : cells) cell = withoutEmphasis(cell);
    return cells;
}

/// The line of the table's first row: the one just above the first rule, or just below a border.
std::optional<Count> findMarkdownStart(std::string_view text) {
    LineReader lines(text);
    // The latest run of lines with bars; 0 if prose has come since.
    Count firstWithBar = 0;
    Count lastWithBar = 0;
    bool belowRule = false;
    while (const auto line = lines.next()) {
        if (isTableRule(*line)) {
            if (lastWithBar > 0) return firstWithBar;
            belowRule = true;
        } else if (hasBar(*line)) {
            if (belowRule) return lines.number();
            if (lastWithBar == 0 || lastWithBar != lines.number() - 1)
                firstWithBar = lines.number();
            lastWithBar = lines.number();
        } else {
            belowRule = false;
            lastWithBar = 0;
        }
    }
    return std::nullopt;
}

}  // namespace

bool isMarkdown(std::string_view opening) {
    return hasBar(opening) && findMarkdownStart(opening);
}

FileCells readMarkdown(std::string_view text, const Progress& progress) {
    const Count start = findMarkdownStart(text).value_or(1);
    FileCells file;
    LineReader lines(text, progress);
    std::size_t width = 0;
    Count lastTableLine = start - 1;
    // Where rows began again after a gap. A rule right below makes that a second table's header.
    Count resumed = -1;
    while (const auto line = lines.next()) {
        const Count number = lines.number();
        if (number < start) continue;
        const bool adjoins = number == lastTableLine + 1;
        if (isTableRule(*line)) {
            if (resumed == number - 1) throw Fault(FaultCode::SeveralTables, number - 1);
            if (!adjoins && file.cells.rows() > 1) throw Fault(FaultCode::SeveralTables, number);
        } else if (hasBar(*line) || (adjoins && !line->starts_with("```"))) {
            if (!adjoins) resumed = number;
            const std::vector<std::string> cells = markdownCells(*line, number);
            if (width == 0) width = cells.size();
            file.cells.addRow(number, cells);
        } else {
            continue;
        }
        lastTableLine = number;
    }
    for (Count row = 0; row < file.cells.rows(); ++row)
        if (std::cmp_greater(file.cells.extent(row), width))
            throw Fault(FaultCode::TooManyCells, file.cells.line(row));
    return file;
}

}  // namespace plab
