#include "core/table/import.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <ranges>

#include "core/large_buffer.h"
#include "core/table/class_signs.h"
#include "core/table/feature_reader.h"

namespace plab {
namespace {

/// Reads features [first, last) into their places among `values`, and marks the rows that lack one.
/// The marks stay empty while there are no such rows.
std::vector<bool> readSomeFeatures(std::vector<FeatureReader>& readers, Count first, Count last,
                                   Count rows, double* values, const Progress& progress) {
    const ValueLayout layout = ValueLayout::of(std::ssize(readers), rows);
    // The cells of a block of rows stay in the cache from one feature to the next.
    const Count block = std::max<Count>(8, 8192 / std::ssize(readers));
    std::vector<bool> lacking;
    for (Count top = 0; top < rows; top += block) {
        progress.report(static_cast<double>(top) / rows);
        const Count bottom = std::min(rows, top + block);
        for (Count feature = first; feature < last; ++feature)
            for (Count row = top; row < bottom; ++row) {
                const double value = values[layout.place(row, feature)] =
                    readers[feature].read(row);
                if (!std::isnan(value)) continue;
                lacking.resize(rows);
                lacking[row] = true;
            }
    }
    return lacking;
}

/// Starts the work on another thread, if the table is large enough for that to save time.
template <class Work>
auto startInParallel(const Table& table, Work work) {
    // With both policies, the work waits its turn when the system has no thread to spare.
    const std::launch either = std::launch::async | std::launch::deferred;
    return std::async(table.rows() * table.columns() > 150'000 ? either : std::launch::deferred,
                      work);
}

/// Fills `values`, half of the features on each of two threads, and returns the rows that lack one.
std::vector<bool> readFeatures(const Table& table, std::vector<FeatureReader>& readers,
                               std::vector<double>& values, const Progress& progress) {
    reserveLarge(values, readers.size() * table.rows());
    values.resize(readers.size() * table.rows());
    const auto read = [&](Count first, Count last, const Progress& own) {
        return readSomeFeatures(readers, first, last, table.rows(), values.data(), own);
    };
    const Count half = (std::ssize(readers) + 1) / 2;
    auto later =
        startInParallel(table, [&] { return read(half, std::ssize(readers), {progress.stop}); });
    std::vector<bool> lacking = read(0, half, progress);
    const std::vector<bool> others = later.get();
    lacking.resize(std::max(lacking.size(), others.size()));
    for (std::size_t row = 0; row < others.size(); ++row)
        if (others[row]) lacking[row] = true;
    return lacking;
}

Fault noUsableRows(const Table& table, const Imported& used, const std::vector<double>& values) {
    int column = used.label;
    const ValueLayout layout = ValueLayout::of(std::ssize(used.features), table.rows());
    for (Count feature = std::ssize(used.features) - 1; feature >= 0; --feature)
        if (std::isnan(values[layout.place(0, feature)])) column = used.features[feature];
    return Fault(FaultCode::NoUsableRows, table.line(0),
                 {table.nameOrNumber(column), std::string(table.cell(0, column))});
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
    std::size_t next = 0;
    forEachValue(static_cast<int>(std::ssize(columns.values) / rows), rows,
                 [&](Count row, int /*feature*/) {
                     if (signOf(row) != 0) columns.values[kept++] = columns.values[next];
                     ++next;
                 });
    columns.values.resize(kept);
    return columns;
}

/// `leftOut` is ascending.
std::vector<int> rowsOtherThan(std::span<const Count> leftOut, Count rows) {
    std::vector<int> others;
    others.reserve(rows - leftOut.size());
    std::ranges::set_difference(std::views::iota(0, static_cast<int>(rows)), leftOut,
                                std::back_inserter(others));
    return others;
}

}  // namespace

Imported importTable(const Table& table, const TableChoice& choice, const std::string& title,
                     const Progress& progress) {
    const TableChoice full = withDefaultColumns(table, choice, progress);
    Imported imported{.features = full.features, .label = full.label.value_or(0)};
    const std::string labelName = table.nameOrNumber(imported.label);
    if (imported.features.empty()) throw Fault(FaultCode::NoFeatures);
    if (std::ranges::contains(imported.features, imported.label))
        throw Fault(FaultCode::LabelIsFeature, 0, {labelName});
    refusePointsAsNumbers(table, full);
    // Other threads can be stopped, but report no progress.
    auto labels =
        startInParallel(table, [&] { return classesOf(table, imported.label, {progress.stop}); });

    Origin origin{{.label = {imported.label, table.name(imported.label)},
                   .decimalMark = choice.decimalMark,
                   .encoding = table.encoding(),
                   .columns = table.columns(),
                   .firstIndex = table.firstIndex()},
                  table.weak_from_this().lock()};
    DataNames names{.title = title};
    std::vector<FeatureReader> readers;
    readers.reserve(imported.features.size());
    for (const int column : imported.features) {
        readers.emplace_back(table, column, choice, Progress{progress.stop});
        origin.choice.features.push_back(readers.back().chosen());
        names.features.push_back(readers.back().chosen().title());
    }
    std::vector<double> values;
    const std::vector<bool> lacking = readFeatures(table, readers, values, progress);

    const std::optional<Classes> written = labels.get();
    if (!written) throw Fault(FaultCode::NotALabel, 0, {labelName});
    const Classes classes = usableClasses(table, *written, lacking);
    if (classes.all.empty()) throw noUsableRows(table, imported, values);
    const std::vector<int> signs = classSigns(table, imported.label, classes, choice);
    names.positive = sideName(classes, signs, 1);
    names.negative = sideName(classes, signs, -1);

    // A chosen class keeps its name even if no row has it.
    origin.choice.classes = {
        names.negative.empty() ? choice.negative.value_or("") : names.negative,
        names.positive.empty() ? choice.positive.value_or("") : names.positive};
    origin.choice.otherClasses =
        int{choice.negative.has_value()} - int{choice.positive.has_value()};

    std::vector<Count>& leftOut = origin.leftOutRows;
    DataColumns columns = keepRows(classes, signs, std::move(values), leftOut);
    if (origin.table) columns.tableRows = rowsOtherThan(leftOut, table.rows());
    const std::vector<bool> unwanted = unwantedClasses(*written, classes, signs);
    for (const Count row : leftOut) {
        // A row of a class that was not chosen is not wanted, whatever else it lacks.
        const int place = written->ofRow[row];
        const bool other = place != Classes::missing && unwanted[place];
        (other ? imported.otherClassLines : imported.skippedLines).push_back(table.line(row));
    }
    names.origin = std::make_shared<Origin>(std::move(origin));
    imported.data = std::make_shared<Dataset>(static_cast<int>(imported.features.size()),
                                              std::move(columns), std::move(names));
    return imported;
}

}  // namespace plab
