#include <charconv>

#include "core/formats/lines.h"
#include "core/formats/number.h"
#include "core/formats/text_formats.h"

namespace plab {
namespace {

struct SparseEntry {
    Count index = 0;
    std::string_view value;
};

struct SparseLine {
    std::string_view label;
    /// By ascending index.
    std::vector<SparseEntry> entries;
};

/// The next line that holds more than a comment, without the comment.
std::optional<std::string_view> nextLibsvmLine(LineReader& lines) {
    auto line = lines.next();
    while (line && line->starts_with('#')) line = lines.next();
    if (line) line = line->substr(0, line->find('#'));
    return line;
}

std::optional<SparseLine> parseSparseLine(std::string_view text) {
    SparseLine line{takeWord(text)};
    if (line.label.find_first_of(":,;") != std::string_view::npos) return std::nullopt;
    while (!text.empty()) {
        const std::string_view word = takeWord(text);
        if (word.starts_with("qid:")) continue;
        const char* const end = word.data() + word.size();
        Count index = -1;
        const char* const colon = std::from_chars(word.data(), end, index).ptr;
        if (index < 0 || colon == end || *colon != ':') return std::nullopt;
        line.entries.push_back({index, {colon + 1, end}});
    }
    std::ranges::sort(line.entries, {}, &SparseEntry::index);
    if (std::ranges::adjacent_find(line.entries, {}, &SparseEntry::index) != line.entries.end())
        return std::nullopt;
    return line;
}

}  // namespace

bool isLibsvm(std::string_view opening) {
    LineReader lines(opening);
    Count fitting = 0;
    Count others = 0;
    while (const auto text = nextLibsvmLine(lines)) {
        const auto line = parseSparseLine(*text);
        CellNumber number;
        if (line && line->entries.empty()) continue;
        ++(line && readBare(line->entries.front().value, number) ? fitting : others);
        if (lines.number() > 200) break;
    }
    return fitting > 0 && fitting >= others;
}

FileCells readLibsvm(std::string_view text, const Progress& progress) {
    const auto forEachRow = [&](const Progress& watched, const auto& visit) {
        LineReader lines(text, watched);
        while (const auto content = nextLibsvmLine(lines)) {
            const auto line = parseSparseLine(*content);
            if (!line) throw Fault(FaultCode::UnreadableLine, lines.number(), {"+1 1:3 2:0.5"});
            visit(*line, lines.number());
        }
    };
    // Indices count from 1, or from 0 in a file that has an index 0.
    Count firstIndex = 1;
    Count lastIndex = 0;
    Count rows = 0;
    forEachRow({progress.stop}, [&](const SparseLine& line, Count number) {
        ++rows;
        if (line.entries.empty()) return;
        firstIndex = std::min(firstIndex, line.entries.front().index);
        lastIndex = std::max(lastIndex, line.entries.back().index);
        if (lastIndex - firstIndex >= maxColumns - 1)
            throw Fault(FaultCode::TooManyColumns, number);
    });

    const int features = static_cast<int>(lastIndex - firstIndex + 1);
    FileCells file{.names = std::vector<std::string>(features + 1),
                   .labelColumn = features,
                   .declaresTypes = true,
                   .decimalPoints = true,
                   .firstIndex = static_cast<int>(firstIndex)};
    file.cells.requireRoom(rows, rows * 2 * (features + 1));
    std::vector<std::string> row(features + 1, "0");
    forEachRow(progress, [&](const SparseLine& line, Count number) {
        row.back() = line.label;
        for (const SparseEntry& entry : line.entries) row[entry.index - firstIndex] = entry.value;
        file.cells.addRow(number, row);
        for (const SparseEntry& entry : line.entries) row[entry.index - firstIndex] = "0";
    });
    return file;
}

}  // namespace plab
