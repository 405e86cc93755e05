#include <charconv>

#include "core/formats/lines.h"
#include "core/formats/number.h"
#include "core/formats/text_formats.h"

namespace plab {
namespace {

std::optional<std::string_view> nextArffLine(LineReader& lines) {
    auto line = lines.next();
    while (line && line->starts_with('%')) line = lines.next();
    return line;
}

/// Removes the next name or value from `text`, which may be quoted with backslash escapes. An
/// unquoted one runs up to any of `stops`. Gives nothing if a quote is never closed.
std::optional<std::string> takeArffValue(std::string_view& text, std::string_view stops) {
    text = trimmed(text);
    if (!text.starts_with('\'') && !text.starts_with('"')) {
        const std::string_view value = text.substr(0, text.find_first_of(stops));
        text = trimmed(text.substr(value.size()));
        return std::string(trimmed(value));
    }
    std::string value;
    for (std::size_t place = 1; place < text.size(); ++place) {
        if (text[place] == text.front()) {
            text = trimmed(text.substr(place + 1));
            return value;
        }
        if (text[place] == '\\' && place + 1 < text.size()) ++place;
        value += text[place];
    }
    return std::nullopt;
}

class ArffReader {
public:
    ArffReader(std::string_view text, const Progress& progress) : lines_(text, progress) {}

    FileCells read() {
        while (auto line = nextArffLine(lines_)) {
            const std::string keyword = folded(takeWord(*line));
            if (keyword == "@data") break;
            if (keyword == "@attribute") readAttribute(*line);
            // A row above @data would be lost.
            if (!keyword.starts_with('@') && keyword.find_first_of("0123456789{") == 0)
                throw unreadable("@data");
        }
        if (names_.empty()) throw Fault(FaultCode::NotATable);
        requireRoomForSparseRows();
        while (const auto line = nextArffLine(lines_))
            file_.cells.addRow(lines_.number(),
                               line->starts_with('{') ? sparseRow(*line) : denseRow(*line));
        file_.names = std::move(names_);
        file_.declaresTypes = true;
        file_.decimalPoints = true;
        return std::move(file_);
    }

private:
    Fault unreadable(const std::string& example) const {
        return Fault(FaultCode::UnreadableLine, lines_.number(), {example});
    }

    std::string takeValue(std::string_view& text, std::string_view stops) const {
        auto value = takeArffValue(text, stops);
        if (!value) throw Fault(FaultCode::UnclosedQuote, lines_.number());
        return std::move(*value);
    }

    void readAttribute(std::string_view text) {
        if (std::ssize(names_) == maxColumns)
            throw Fault(FaultCode::TooManyColumns, lines_.number());
        names_.push_back(takeValue(text, " \t{"));
        // The last attribute is the class, if it lists its values.
        file_.labelColumn.reset();
        if (text.starts_with('{')) {
            file_.labelColumn = static_cast<int>(names_.size()) - 1;
            text.remove_prefix(1);
            omittedValues_.push_back(takeValue(text, ",}"));
            // A name such as "10% off" is no number with a unit.
            if (const auto number = readNumber(omittedValues_.back());
                !readTruth(omittedValues_.back()) && (!number || !number->unit.empty()))
                file_.wordColumns.push_back(*file_.labelColumn);
            return;
        }
        const std::string type = folded(takeWord(text));
        if (type.empty() || type == "relational") throw unreadable("@attribute width numeric");
        const bool isText = type == "string" || type == "date";
        if (isText) file_.textColumns.push_back(static_cast<int>(names_.size()) - 1);
        omittedValues_.emplace_back(isText ? "?" : "0");
    }

    /// A short file of sparse rows can stand for a huge table, which is refused before it is made.
    void requireRoomForSparseRows() const {
        Count rows = 0;
        for (LineReader rest = lines_; nextArffLine(rest);) ++rows;
        file_.cells.requireRoom(rows, rows * 2 * std::ssize(names_));
    }

    std::vector<std::string> denseRow(std::string_view text) const {
        // Weka takes blanks between values too, but only commas can show an empty value.
        std::string_view rest = text;
        while (!rest.empty() && rest.find_first_of(",%") != 0 && takeArffValue(rest, " \t,%")) {
        }
        const bool commas = rest.starts_with(',');
        std::vector<std::string> row;
        // A brace after the values holds the row's weight, which no learner here uses.
        while (!text.empty() && !text.starts_with('%') && !text.starts_with('{')) {
            std::string value = takeValue(text, commas ? ",%{" : " \t%{");
            if (row.size() < names_.size())
                row.push_back(std::move(value));
            else if (!value.empty())
                throw Fault(FaultCode::TooManyCells, lines_.number());
            if (text.starts_with(',')) text = trimmed(text.substr(1));
        }
        // Nothing shows which value a short row lacks, so it counts as lacking all.
        if (row.size() < names_.size()) row.assign(names_.size(), "?");
        return row;
    }

    std::vector<std::string> sparseRow(std::string_view text) const {
        std::vector<std::string> row = omittedValues_;
        for (text = trimmed(text.substr(1)); !text.starts_with('}');) {
            const std::string_view word = takeWord(text);
            const char* const end = word.data() + word.size();
            std::size_t index = row.size();
            if (std::from_chars(word.data(), end, index).ptr != end || index >= row.size())
                throw unreadable("{0 3, 2 yes}");
            row[index] = takeValue(text, ",}");
            if (text.starts_with(',')) text = trimmed(text.substr(1));
        }
        return row;
    }

    LineReader lines_;
    FileCells file_;
    std::vector<std::string> names_;
    /// What a sparse row means by leaving a column out: 0, or the first value declared.
    std::vector<std::string> omittedValues_;
};

}  // namespace

bool isArff(std::string_view text) {
    LineReader lines(text);
    std::string_view first = nextArffLine(lines).value_or("");
    if (!first.starts_with('@')) return false;
    const std::string keyword = folded(takeWord(first));
    return keyword == "@relation" || keyword == "@attribute";
}

FileCells readArff(std::string_view text, const Progress& progress) {
    return ArffReader(text, progress).read();
}

}  // namespace plab
