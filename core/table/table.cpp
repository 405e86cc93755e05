#include "core/table/table.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/formats/binary.h"
#include "core/formats/workbook.h"
#include "core/table/identifiers.h"

namespace plab {
namespace {

/// The place, from 0, that a text such as "3" gives among `count` things.
std::optional<int> placeByNumber(std::string_view text, Count count) {
    int number = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number < 1 || number > count)
        return std::nullopt;
    return number - 1;
}

/// A name outranks a number, since sheets are often named by year or by exercise.
int findSheet(std::vector<std::string> sheets, const std::string& wanted) {
    auto found = std::ranges::find(sheets, wanted);
    if (found == sheets.end()) found = std::ranges::find(sheets, folded(wanted), folded);
    if (found != sheets.end()) return static_cast<int>(found - sheets.begin());
    if (const auto place = placeByNumber(wanted, std::ssize(sheets))) return *place;
    sheets.insert(sheets.begin(), wanted);
    throw Fault(FaultCode::NoSuchSheet, 0, std::move(sheets));
}

}  // namespace

std::vector<std::string> sheetNames(std::string_view bytes, const Progress& progress) {
    return isZip(bytes) ? openWorkbook(bytes, progress)->sheetNames() : std::vector<std::string>();
}

Table::Table(std::string bytes, const std::string& encoding, const Progress& progress,
             const std::string& sheet)
    : encoding_(encoding) {
    if (isZip(bytes)) {
        loadWorkbook(bytes, sheet, progress);
        return;
    }
    load(readTextCells(decodeText(std::move(bytes), encoding), progress), progress);
    if (!sheet.empty()) throw Fault(FaultCode::NoSuchSheet, 0, {sheet});
}

Table::Table(FileCells file, const Progress& progress) : keepsEmptyColumns_(true) {
    load(std::move(file), progress);
}

void Table::loadWorkbook(std::string_view bytes, const std::string& sheet,
                         const Progress& progress) {
    const std::unique_ptr<Workbook> workbook = openWorkbook(bytes, progress);
    sheets_ = workbook->sheetNames();
    const auto loadSheet = [&](int place) {
        sheet_ = sheets_[place];
        load({.cells = workbook->readSheet(place, progress), .decimalPoints = true}, progress);
    };
    if (!sheet.empty()) return loadSheet(findSheet(sheets_, sheet));

    // A cover sheet of notes often comes before the data.
    std::optional<int> firstTable;
    for (int place = 0; place < std::ssize(sheets_); ++place) {
        try {
            loadSheet(place);
            if (rows() > 1 && hasNumericColumn()) return;
            firstTable = firstTable.value_or(place);
        } catch (const Fault& fault) {
            if (fault.code != FaultCode::NotATable && fault.code != FaultCode::NoRows) throw;
        }
    }
    if (!firstTable) throw Fault(FaultCode::NotATable);
    loadSheet(*firstTable);
}

void Table::load(FileCells file, const Progress& progress) {
    file_ = std::move(file);
    layout_ = file_.names ? Layout{.names = *file_.names} : findLayout(file_.cells);
    columns_.clear();
    brokenRows_.clear();
    if (rows() > maxRows) throw Fault(FaultCode::TooManyRows);
    if (rows() == 0)
        throw Fault(layout_.hasHeader || file_.names ? FaultCode::NoRows : FaultCode::NotATable);
    findBrokenRows();
    findColumns(progress);
    if (columns() < 2) throw Fault(FaultCode::NotATable);
    findIdentifiers();
}

void Table::findBrokenRows() {
    const Cells& cells = file_.cells;
    const int width = static_cast<int>(layout_.names.size());
    for (Count row = layout_.firstRow; row < cells.rows(); ++row) {
        if (cells.width(row) == width) continue;
        // Between spaces, nothing shows which of a short row's cells is the missing one.
        if (cells.extent(row) <= width && delimiter() != Cells::spaces) continue;
        if (cells.extent(row) > width && !cells.at(row, 0).starts_with('#')) {
            int numbers = 0;
            for (int place = 0; place < cells.width(row); ++place)
                numbers += readNumber(cells.at(row, place)) ? 1 : 0;
            // With fewer it is a note under the table.
            if (numbers >= 2) throw Fault(FaultCode::TooManyCells, cells.line(row));
        }
        brokenRows_.push_back(row - layout_.firstRow);
    }
}

void Table::findColumns(const Progress& progress) {
    const Cells& cells = file_.cells;
    for (int place = 0; place < std::ssize(layout_.names); ++place) {
        progress.throwIfCancelled();
        bool used = keepsEmptyColumns_ || !layout_.names[place].empty();
        for (Count row = layout_.firstRow; !used && row < cells.rows(); ++row)
            used = !cells.at(row, place).empty();
        if (!used) continue;
        if (file_.labelColumn == place) statedLabel_ = columns();
        columns_.push_back({place, profileColumn(cells, place, layout_.firstRow)});
        if (std::ranges::contains(file_.wordColumns, place))
            columns_.back().profile = {.wellFilled = columns_.back().profile.wellFilled};
    }
}

void Table::findIdentifiers() {
    for (int column = 0; column < columns(); ++column) {
        const bool mayGuess = !file_.declaresTypes || namesIdentifier(name(column));
        columns_[column].identifier =
            (column == 0 && layout_.hasRowNames) ||
            std::ranges::contains(file_.textColumns, columns_[column].place) ||
            (mayGuess && isNumeric(column) && holdsIdentifiers(*this, column));
    }
}

bool Table::hasNames() const {
    return !std::ranges::all_of(layout_.names, &std::string::empty);
}

bool Table::hasNumericColumn() const {
    return std::ranges::any_of(columns_, [](const Column& each) { return each.profile.numeric; });
}

std::string Table::nameOrNumber(int column) const {
    return name(column).empty() ? std::to_string(column + 1) : name(column);
}

int Table::findColumn(std::string_view nameOrNumber) const {
    // A number outranks a name, so that 1 is the first column under pandas' header 0,1,2 too.
    if (const auto place = placeByNumber(nameOrNumber, columns())) return *place;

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
