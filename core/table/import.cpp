#include "core/table/import.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <future>
#include <limits>

#include "core/large_buffer.h"
#include "core/table/classes.h"

namespace plab {
namespace {

constexpr double unreadable = std::numeric_limits<double>::quiet_NaN();

/// The one mark that was seen, or 0.
char onlyMark(MarksSeen marks) {
    if (marks.point == marks.comma) return 0;
    return marks.point ? '.' : ',';
}

/// What a column's own numbers prove; where they prove nothing, what the other columns' do.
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

/// Gives one value for each row, `unreadable` where there is none, and marks those rows in
/// `lacking`, which stays empty while there are none.
void readFeature(const Table& table, int column, std::optional<DecimalMark> chosen, double* values,
                 std::vector<bool>& lacking, const Progress& progress) {
    const ColumnProfile& profile = table.profile(column);
    char mark = 0;
    if (chosen) mark = *chosen == DecimalMark::Point ? '.' : ',';
    // The decimal mark to assume on meeting a point, and on meeting a comma.
    std::array<char, 2> settled{mark, mark};
    const auto valueOf = [&](const CellNumber& number, Count row) {
        if (!number.ambiguous) return number.value;
        char& decimal = settled[number.mark == '.' ? 0 : 1];
        if (!decimal) decimal = settleMark(table, row, column, number.mark, progress);
        return number.mark == decimal ? number.value : toInteger(number.value, 3);
    };
    CellNumber bare;
    for (Count row = 0, rows = table.rows(); row < rows; ++row) {
        if (row % (1 << 16) == 0) progress.throwIfCancelled();
        const std::string_view cell = table.cell(row, column);
        if (profile.takesBare && readBare(cell, bare)) {
            values[row] = valueOf(bare, row);
        } else if (const auto number = readNumber(cell); number && profile.accepts(*number)) {
            values[row] = valueOf(*number, row);
        } else {
            values[row] = unreadable;
            lacking.resize(rows);
            lacking[row] = true;
        }
    }
}

/// Starts work beside the caller's, if the table is long enough for a thread to pay.
template <class Work>
auto alongside(const Table& table, Work work) {
    // With both policies, the work waits its turn when the system has no thread to spare.
    const std::launch either = std::launch::async | std::launch::deferred;
    return std::async(table.rows() > 50'000 ? either : std::launch::deferred, work);
}

/// Fills `values`, half of the features on each of two threads, and returns the rows that lack one.
std::vector<bool> readFeatures(const Table& table, const std::vector<int>& columns,
                               std::optional<DecimalMark> mark, std::vector<double>& values,
                               const Progress& progress) {
    reserveLarge(values, columns.size() * table.rows());
    values.resize(columns.size() * table.rows());
    const auto read = [&](std::size_t first, std::size_t last, const Progress& own) {
        std::vector<bool> lacking;
        for (std::size_t feature = first; feature < last; ++feature) {
            own.report(static_cast<double>(feature) / last);
            readFeature(table, columns[feature], mark, &values[feature * table.rows()], lacking,
                        own);
        }
        return lacking;
    };
    const std::size_t half = (columns.size() + 1) / 2;
    auto later = alongside(table, [&] { return read(half, columns.size(), {progress.stop}); });
    std::vector<bool> lacking = read(0, half, progress);
    const std::vector<bool> others = later.get();
    lacking.resize(std::max(lacking.size(), others.size()));
    for (std::size_t row = 0; row < others.size(); ++row)
        if (others[row]) lacking[row] = true;
    return lacking;
}

/// Takes the label from rows that lack a feature, so that a line of totals or a repeated header
/// makes no class.
Classes usableClasses(const Table& table, const Classes& classes,
                      const std::vector<bool>& lacking) {
    if (lacking.empty()) return classes;
    Classes usable{{}, classes.ofRow};
    std::vector<LabelClass> counted = classes.all;
    for (LabelClass& each : counted) each.rows = 0;
    for (Count row = 0; row < table.rows(); ++row) {
        std::int16_t& place = usable.ofRow[row];
        if (lacking[row]) place = Classes::missing;
        if (place != Classes::missing && counted[place].rows++ == 0)
            counted[place].firstLine = table.line(row);
    }

    std::vector<std::int16_t> places;
    for (const LabelClass& each : counted) {
        places.push_back(static_cast<std::int16_t>(usable.all.size()));
        if (each.rows > 0) usable.all.push_back(each);
    }
    for (std::int16_t& place : usable.ofRow)
        if (place != Classes::missing) place = places[place];
    return usable;
}

Fault noUsableRows(const Table& table, const Imported& used, const std::vector<double>& values) {
    int column = used.label;
    for (Count feature = std::ssize(used.features) - 1; feature >= 0; --feature)
        if (std::isnan(values[feature * table.rows()])) column = used.features[feature];
    return Fault(FaultCode::NoUsableRows, table.line(0),
                 {table.nameOrNumber(column), std::string(table.cell(0, column))});
}

std::vector<std::string> withClassNames(std::vector<std::string> words, const Classes& classes) {
    for (const int place : classes.bySize()) words.push_back(classes.all[place].name);
    return words;
}

/// For each class: +1, −1, or 0 to leave it out.
std::vector<int> classSigns(const Classes& classes, const TableChoice& choice,
                            const std::string& column) {
    const auto placeOf = [&](const std::string& name) {
        const auto place = classes.find(name);
        if (!place) throw Fault(FaultCode::NoSuchClass, 0, withClassNames({name}, classes));
        return *place;
    };
    const std::vector<LabelClass>& all = classes.all;
    std::vector<int> signs(all.size(), choice.positive ? (choice.negative ? 0 : -1) : 1);
    if (choice.positive) signs[placeOf(*choice.positive)] = 1;
    if (choice.negative) signs[placeOf(*choice.negative)] = -1;
    if (choice.positive && choice.negative) {
        if (placeOf(*choice.positive) == placeOf(*choice.negative))
            throw Fault(FaultCode::SameClass, 0, {*choice.positive});
        return signs;
    }

    const std::vector<int> bySize = classes.bySize();
    // A rare class that was chosen by name is no slip.
    if (const auto stray = classes.stray(); stray && std::ranges::count(signs, signs[*stray]) > 1)
        throw Fault(FaultCode::StrayLabel, all[*stray].firstLine,
                    {all[*stray].name, all[bySize[0]].name, all[bySize[1]].name});
    if (choice.positive || choice.negative) return signs;
    if (all.size() == 1) throw Fault(FaultCode::OneClass, 0, {column, all[0].name});
    if (all.size() > 2) {
        const LabelClass& rarest = all[bySize.back()];
        throw Fault(FaultCode::TooManyClasses, rarest.firstLine,
                    withClassNames({column, rarest.name}, classes));
    }
    return {-1, 1};
}

std::string sideName(const Classes& classes, const std::vector<int>& signs, int sign) {
    if (std::ranges::count(signs, sign) != 1) return {};
    return classes.all[std::ranges::find(signs, sign) - signs.begin()].name;
}

/// For each class as written: whether it is a real class, and neither of the chosen two.
std::vector<bool> unwantedClasses(const Classes& written, const Classes& usable,
                                  const std::vector<int>& signs) {
    std::vector<bool> unwanted(written.all.size());
    // The usable classes are some of the written ones, in the same order.
    for (std::size_t place = 0, next = 0; next < usable.all.size(); ++place)
        if (written.all[place].name == usable.all[next].name) unwanted[place] = signs[next++] == 0;
    return unwanted;
}

/// Labels the rows that are kept, closes the gaps in `values`, and lists the other rows.
DataColumns keepRows(const Classes& classes, const std::vector<int>& signs,
                     std::vector<double> values, std::vector<Count>& leftOut) {
    const Count rows = std::ssize(classes.ofRow);
    const auto signOf = [&](Count row) {
        return classes.ofRow[row] == Classes::missing ? 0 : signs[classes.ofRow[row]];
    };
    DataColumns columns{std::move(values)};
    reserveLarge(columns.labels, rows);
    for (Count row = 0; row < rows; ++row) {
        if (const int sign = signOf(row))
            columns.labels.push_back(sign);
        else
            leftOut.push_back(row);
    }
    if (std::ssize(columns.labels) == rows) return columns;

    std::size_t kept = 0;
    for (Count start = 0; start < std::ssize(columns.values); start += rows)
        for (Count row = 0; row < rows; ++row)
            if (signOf(row) != 0) columns.values[kept++] = columns.values[start + row];
    columns.values.resize(kept);
    return columns;
}

}  // namespace

Imported importTable(const Table& table, const TableChoice& choice, const std::string& title,
                     const Progress& progress) {
    Imported imported;
    imported.label = choice.label ? *choice.label : defaultLabel(table);
    imported.features =
        choice.features.empty() ? defaultFeatures(table, imported.label) : choice.features;
    const std::string labelName = table.nameOrNumber(imported.label);
    if (imported.features.empty()) throw Fault(FaultCode::NoFeatures);
    if (std::ranges::count(imported.features, imported.label) > 0)
        throw Fault(FaultCode::LabelIsFeature, 0, {labelName});
    // Other threads heed a stop, but report nothing.
    auto labels =
        alongside(table, [&] { return classesOf(table, imported.label, {progress.stop}); });

    DataNames names{.title = title};
    for (const int column : imported.features) names.features.push_back(table.name(column));
    std::vector<double> values;
    const std::vector<bool> lacking =
        readFeatures(table, imported.features, choice.decimalMark, values, progress);

    const std::optional<Classes> written = labels.get();
    if (!written) throw Fault(FaultCode::NotALabel, 0, {labelName});
    const Classes classes = usableClasses(table, *written, lacking);
    if (classes.all.empty()) throw noUsableRows(table, imported, values);
    const std::vector<int> signs = classSigns(classes, choice, labelName);
    names.positive = sideName(classes, signs, 1);
    names.negative = sideName(classes, signs, -1);

    std::vector<Count> leftOut;
    DataColumns columns = keepRows(classes, signs, std::move(values), leftOut);
    const std::vector<bool> unwanted = unwantedClasses(*written, classes, signs);
    for (const Count row : leftOut) {
        // A row of a class that was not chosen is not wanted, whatever else it lacks.
        const int place = written->ofRow[row];
        const bool other = place != Classes::missing && unwanted[place];
        (other ? imported.otherClassLines : imported.skippedLines).push_back(table.line(row));
    }
    imported.data = std::make_shared<Dataset>(static_cast<int>(imported.features.size()),
                                              std::move(columns), std::move(names));
    return imported;
}

}  // namespace plab
