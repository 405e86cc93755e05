#include "core/table/table.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/table/delimiter.h"

namespace plab {
namespace {

Cells splitTable(std::string text, const Progress& progress) {
    const char delimiter = findDelimiter(text);
    Cells cells(std::move(text), delimiter, Cells::mostRows, progress);
    if (const auto& fault = cells.fault()) throw Fault(*fault);
    if (cells.rows() == Cells::mostRows) throw Fault(FaultCode::TooManyRows);
    return cells;
}

/// Sorting or filtering leaves these in any order.
bool isIndexName(const std::string& name) {
    const std::string title = folded(name);
    return title.starts_with("unnamed: 0") || title == "id" || title == "index";
}

/// The likes of x1 and y: a feature, even if it happens to count 1, 2, 3.
bool isVariableName(const std::string& name) {
    const std::string title = folded(name);
    return title == "x" || title == "y" || title == "x1" || title.starts_with("x1 ");
}

}  // namespace

bool isRowNumberName(const std::string& name) {
    constexpr std::array<std::string_view, 19> names{
        "#",   "n",        "no",        "no.",    "nr",     "nr.",   "num",  "number", "idx", "row",
        "obs", "rownames", "row.names", "no з/п", "no п/п", "номер", "序号", "编号",   "s.no"};
    const std::string title = folded(name);
    return isIndexName(name) || std::ranges::find(names, title) != names.end() ||
           title.ends_with("_id") || title.ends_with(" id");
}

Table::Table(std::string bytes, const std::string& encoding, const Progress& progress)
    : cells_(splitTable(decodeText(std::move(bytes), encoding), progress)),
      layout_(findLayout(cells_)) {
    if (rows() > maxRows) throw Fault(FaultCode::TooManyRows);
    if (rows() == 0) throw Fault(layout_.hasHeader ? FaultCode::NoRows : FaultCode::NotATable);
    findBrokenRows();
    findColumns(progress);
    if (columns() < 2) throw Fault(FaultCode::NotATable);
    for (int column = 0; column < columns(); ++column)
        columns_[column].rowNumber = numbersRows(column);
}

void Table::findBrokenRows() {
    const int width = static_cast<int>(layout_.names.size());
    for (Count row = layout_.firstRow; row < cells_.rows(); ++row) {
        if (cells_.width(row) == width) continue;
        // Between spaces, nothing shows which of a short row's cells is the missing one.
        if (cells_.extent(row) <= width && delimiter() != Cells::spaces) continue;
        if (cells_.extent(row) > width && !cells_.at(row, 0).starts_with('#')) {
            int numbers = 0;
            for (int place = 0; place < cells_.width(row); ++place)
                numbers += readNumber(cells_.at(row, place)) ? 1 : 0;
            // With fewer it is a note under the table.
            if (numbers >= 2) throw Fault(FaultCode::TooManyCells, cells_.line(row));
        }
        brokenRows_.push_back(row - layout_.firstRow);
    }
}

void Table::findColumns(const Progress& progress) {
    for (int place = 0; place < std::ssize(layout_.names); ++place) {
        progress.throwIfCancelled();
        bool used = !layout_.names[place].empty();
        for (Count row = layout_.firstRow; !used && row < cells_.rows(); ++row)
            used = !cells_.at(row, place).empty();
        if (used) columns_.push_back({place, profileColumn(cells_, place, layout_.firstRow)});
    }
}

bool Table::numbersRows(int column) const {
    if (column == 0 && layout_.hasRowNames) return true;
    if (!isNumeric(column)) return false;
    if (isVariableName(name(column))) return false;
    // pandas and R leave their index without a name.
    const bool index =
        (column == 0 && layout_.hasHeader && name(column).empty()) || isIndexName(name(column));
    const bool named = isRowNumberName(name(column));
    // With no name to go by, 1, 2, 3 is a feature unless it is long and two others remain.
    const auto others =
        std::ranges::count_if(columns_, [](const Column& other) { return other.profile.numeric; });
    const bool spare = others - (isNumeric(columns() - 1) ? 1 : 0) > 2 && rows() >= 4;
    if (!index && !named && !(column == 0 && spare)) return false;

    std::optional<std::pair<Count, double>> previous;
    for (Count row = 0; row < rows(); ++row) {
        const auto number = readNumber(cell(row, column));
        if (!number) continue;
        const double value = number->value;
        if (value < 0 || value != std::floor(value)) return false;
        if (!index && previous && value <= previous->second) return false;
        // An unreadable cell in between may or may not have taken a number.
        const double most = previous ? previous->second + (row - previous->first) : row + 1;
        if (!index && !named && value > most) return false;
        previous = {row, value};
    }
    return true;
}

std::string Table::nameOrNumber(int column) const {
    return name(column).empty() ? std::to_string(column + 1) : name(column);
}

int Table::findColumn(std::string_view nameOrNumber) const {
    int number = 0;
    const char* const end = nameOrNumber.data() + nameOrNumber.size();
    const bool isNumber = std::from_chars(nameOrNumber.data(), end, number).ptr == end;
    // A number outranks a name, so that 1 is the first column under pandas' header 0,1,2 too.
    if (isNumber && number >= 1 && number <= columns()) return number - 1;

    std::vector<int> exact;
    std::vector<int> alike;
    std::vector<std::string> words{std::string(nameOrNumber)};
    for (int column = 0; column < columns(); ++column) {
        words.push_back(this->nameOrNumber(column));
        if (name(column) == nameOrNumber) exact.push_back(column);
        if (folded(name(column)) == folded(nameOrNumber)) alike.push_back(column);
    }
    const std::vector<int>& found = exact.empty() ? alike : exact;
    if (found.empty()) throw Fault(FaultCode::NoSuchColumn, 0, words);
    if (found.size() > 1) throw Fault(FaultCode::AmbiguousColumn, 0, {words.front()});
    return found.front();
}

}  // namespace plab
