#include "core/table/feature_reader.h"

#include <algorithm>
#include <utility>

#include "core/table/label.h"

namespace plab {
namespace {

/// The one mark that was seen, or 0.
char onlyMark(MarksSeen marks) {
    if (marks.point == marks.comma) return 0;
    return marks.point ? '.' : ',';
}

/// The decimal marks that a column's numbers show. If they show none, those of the other columns.
template <class MarksOf>
MarksSeen marksFor(const Table& table, int column, MarksOf marksOf) {
    MarksSeen marks = marksOf(column);
    if (marks.point || marks.comma) return marks;
    for (int other = 0; other < table.columns(); ++other) {
        if (other == column || !table.isNumeric(other)) continue;
        const MarksSeen seen = marksOf(other);
        marks = {marks.point || seen.point, marks.comma || seen.comma};
    }
    return marks;
}

/// The decimal mark for a column, in which `row` holds a number such as 1,234 with the mark `met`.
char settleMark(const Table& table, Count row, int column, char met, const Progress& progress) {
    const auto sampled = [&](int any) { return table.profile(any).marks; };
    if (const char mark = onlyMark(marksFor(table, column, sampled))) return mark;
    // Programs that separate by commas or spaces write decimal points, and group no thousands.
    if (met == '.' && (table.delimiter() == ',' || table.delimiter() == Cells::spaces)) return '.';

    const auto everywhere = [&](int any) {
        progress.throwIfCancelled();
        MarksSeen marks;
        for (Count each = 0; each < table.rows(); ++each)
            if (const auto number = readNumber(table.cell(each, any))) marks.add(*number);
        return marks;
    };
    if (const char mark = onlyMark(marksFor(table, column, everywhere))) return mark;
    throw Fault(FaultCode::AmbiguousNumber, table.line(row),
                {std::string(table.cell(row, column))});
}

/// The first row whose cell has the form (3,3), if all numbers near the top of the column have it.
/// Between spaces, where accounts are never kept, one such cell is enough.
std::optional<Count> firstPossiblePoint(const Table& table, int column) {
    std::optional<Count> first;
    for (Count row = 0; row < std::min<Count>(table.rows(), 1000); ++row) {
        const std::string_view cell = table.cell(row, column);
        if (!readNumber(cell)) continue;
        // (1,234.50) and (1.234,5) are amounts of money.
        if (cell.starts_with('(') && std::ranges::count(cell, ',') == 1 &&
            std::ranges::count(cell, '.') == 0)
            first = first.value_or(row);
        else if (table.delimiter() != Cells::spaces)
            return std::nullopt;
    }
    return first;
}

bool isEveryValueAPair(const Table& table, int column) {
    for (Count row = 0; row < table.rows(); ++row)
        if (std::ranges::count(table.cell(row, column), ',') != 1) return false;
    return table.isNumeric(column);
}

/// For a column of text with two values. As with labels, the later name is the greater.
std::vector<std::string> codingOf(const Table& table, int column, const Progress& progress) {
    if (table.isNumeric(column)) return {};
    const auto classes = twoClassesOf(table, column, progress);
    if (!classes) return {};
    const std::vector<int> bySize = classes->bySize();
    const auto [zero, one] = std::minmax(bySize[0], bySize[1]);
    return {classes->all[zero].name, classes->all[one].name};
}

}  // namespace

FeatureReader::FeatureReader(const Table& table, int column, const TableChoice& choice,
                             Progress progress)
    : table_(table),
      column_(column),
      progress_(std::move(progress)),
      chosen_{column, table.name(column), table.profile(column).unit},
      takesBare_(table.profile(column).takesBare) {
    if (choice.decimalMark)
        decimalMarks_.fill(choice.decimalMark == DecimalMark::Point ? '.' : ',');
    if (table.hasDecimalPoints()) decimalMarks_[0] = '.';

    const auto settled = std::ranges::find(choice.settled, column, &ChosenColumn::place);
    chosen_.coding =
        settled != choice.settled.end() ? settled->coding : codingOf(table, column, progress_);
    if (chosen_.coding.empty()) return;
    takesBare_ = false;
    textValues_.assign(table.rows(), unreadable);
    const auto classes = classesOf(table, column, progress_);
    for (int value = 0; classes && value < std::ssize(chosen_.coding); ++value)
        if (const auto place = classes->find(chosen_.coding[value]))
            for (Count row = 0; row < table.rows(); ++row)
                if (classes->ofRow[row] == *place) textValues_[row] = value;
}

double FeatureReader::settle(const CellNumber& number, Count row) {
    char& decimal = decimalMarks_[number.mark == '.' ? 0 : 1];
    if (!decimal) decimal = settleMark(table_, row, column_, number.mark, progress_);
    return number.mark == decimal ? number.value : toInteger(number.value, 3);
}

double FeatureReader::readOtherForm(std::string_view cell, Count row) {
    if (!textValues_.empty()) return textValues_[row];
    const ColumnProfile& profile = table_.profile(column_);
    if (const auto truth = readTruth(cell)) return !profile.truths ? unreadable : *truth ? 1 : 0;
    const auto number = readNumber(cell);
    return number && profile.accepts(*number) ? valueOf(*number, row) : unreadable;
}

DecimalMark usualMark(const Table& table, int column) {
    const auto sampled = [&](int any) { return table.profile(any).marks; };
    return onlyMark(marksFor(table, column, sampled)) == ',' ? DecimalMark::Comma
                                                             : DecimalMark::Point;
}

bool readsPointsAsDecimal(const Table& table) {
    if (table.hasDecimalPoints()) return true;
    for (int column = 0; column < table.columns(); ++column)
        if (table.isNumeric(column) && table.profile(column).marks.comma) return false;
    return table.delimiter() == ',' || table.delimiter() == Cells::spaces;
}

bool canBeFeature(const Table& table, int column) {
    return table.isNumeric(column) || twoClassesOf(table, column);
}

void refusePointsAsNumbers(const Table& table, const TableChoice& choice) {
    // Semicolons go with decimal commas, and a table of points would have no further feature.
    if (choice.decimalMark || (table.delimiter() == ';' && choice.features.size() > 1)) return;
    // `3,3 +1` may be a point that was typed without its brackets.
    if (table.delimiter() == Cells::spaces && table.columns() == 2 &&
        isEveryValueAPair(table, choice.features.at(0)))
        throw Fault(FaultCode::PointOrNumber, table.line(0),
                    {std::string(table.cell(0, choice.features[0]))});
    const auto showsDecimalComma = [&](int column) {
        return table.profile(column).marks.comma && !firstPossiblePoint(table, column);
    };
    for (const int column : choice.features) {
        const auto row = firstPossiblePoint(table, column);
        if (row && std::ranges::none_of(choice.features, showsDecimalComma))
            throw Fault(FaultCode::PointOrNumber, table.line(*row),
                        {std::string(table.cell(*row, column))});
    }
}

}  // namespace plab
