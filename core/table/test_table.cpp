#include "core/table/test_table.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "core/fault.h"
#include "core/formats/number.h"
#include "core/formats/text.h"
#include "core/table/classes.h"
#include "core/table/data_table.h"
#include "core/table/label.h"

namespace plab {
namespace {

using Names = std::vector<std::string>;

/// A name such as a, x or x1 gives a feature's position, and not its meaning.
bool saysNothing(const std::string& name) {
    return name.empty() || (isAsciiLetter(name[0]) && std::ranges::all_of(name.substr(1), isDigit));
}

bool isWord(const std::string& className) {
    return !className.empty() && !readNumber(className) && !readTruth(className);
}

/// The side, 0 for −1 and 1 for +1, that a class of that name has in data that names no classes.
std::optional<int> usualSideOf(const std::string& className) {
    const auto number = readNumber(className);
    if (const auto truth = readTruth(className)) return *truth;
    if (!number || (std::abs(number->value) != 1 && number->value != 0)) return std::nullopt;
    return number->value > 0;
}

Names namedClasses(const Choice& choice) {
    Names names = choice.classes;
    std::ranges::replace(names, "", otherClassName);
    return names;
}

Fault featuresDiffer(Count test, Count training) {
    return Fault(FaultCode::TestFeaturesDiffer, test, {std::to_string(training)});
}

Fault faultAbout(FaultCode code, Names training, const Names& test) {
    training.append_range(test);
    return Fault(code, 0, std::move(training));
}

/// Whether the column has every one of the named classes, or one of them and nothing else.
bool holdsClasses(const Classes& classes, const Names& names) {
    const auto found = std::ranges::count_if(
        names, [&](const std::string& name) { return classes.find(name).has_value(); });
    const auto named = std::ranges::count_if(names, std::not_fn(&std::string::empty));
    return found > 0 && found >= std::min(named, std::ssize(classes.all));
}

/// LIBSVM leaves zeros out, so a file is only as wide as its last value. This one gets the width
/// of the training rows' file.
FileCells withSameIndices(const Table& table, const Choice& choice) {
    const int shift = choice.firstIndex.value_or(1) - table.firstIndex().value_or(1);
    FileCells file{.names = Names(choice.columns), .decimalPoints = true};
    Names cells(choice.columns);
    for (Count row = 0; row < table.rows(); ++row) {
        for (int column = 0; column + 1 < choice.columns; ++column) {
            const bool written = column + shift >= 0 && column + shift + 1 < table.columns();
            cells[column] = written ? table.cell(row, column + shift) : "0";
        }
        cells.back() = table.cell(row, table.columns() - 1);
        file.cells.addRow(table.line(row), cells);
    }
    return file;
}

/// Finds the training rows' choice again in another table.
class ChoiceMatcher {
public:
    ChoiceMatcher(const Table& table, const Dataset& training, const Progress& progress)
        : table_(table), training_(training), choice_(choiceOf(training)), progress_(progress) {}

    TableChoice request() {
        if (matchesByName())
            findColumnsByName();
        else if (!training_.names().origin)
            takeDefaultColumns();
        else
            findColumnsByPlace();
        for (const ChosenColumn& column : choice_.features) requireSameUnit(column);
        matchClasses();
        TableChoice request = requestFor(choice_);
        if (!training_.names().origin && !matchesByName()) request.settled.clear();
        return request;
    }

private:
    bool matchesByName() const {
        if (!table_.hasNames() ||
            std::ranges::all_of(choice_.features, &std::string::empty, &ChosenColumn::name))
            return false;
        // No file gave the listings their names, so a table need not repeat them to be read in
        // order.
        return training_.names().subject != Subject::Listings ||
               !(saysNothing(table_.name(0)) && saysNothing(table_.name(1)));
    }

    std::optional<int> columnNamed(const std::string& name, int usualPlace) const {
        if (usualPlace < table_.columns() && table_.name(usualPlace) == name) return usualPlace;
        std::optional<int> found;
        for (int column = 0; column < table_.columns() && !name.empty(); ++column)
            if (folded(table_.name(column)) == folded(name) && std::exchange(found, column))
                throw Fault(FaultCode::AmbiguousColumn, 0, {name});
        return found;
    }

    Fault missing(const ChosenColumn& wanted) const {
        Names names;
        for (int column = 0; column < table_.columns(); ++column)
            names.push_back(table_.nameOrNumber(column));
        return faultAbout(FaultCode::TestColumnMissing,
                          {wanted.name.empty() ? std::to_string(wanted.place + 1) : wanted.name},
                          names);
    }

    /// An export has the user's own names, numbers in place of words, and a column called label.
    void findColumnsByName() {
        for (auto [column, shown] : std::views::zip(choice_.features, training_.names().features)) {
            auto place = columnNamed(column.name, column.place);
            if (!place && !shown.empty()) {
                place = columnNamed(shown, column.place);
                if (place && table_.isNumeric(*place)) column.coding.clear();
            }
            if (!place) throw missing(column);
            column.place = *place;
        }
        if (!training_.names().origin) return findLabelByClasses();
        auto place = columnNamed(choice_.label.name, choice_.label.place);
        isExport_ = !place;
        if (!place) place = columnNamed("label", choice_.label.place);
        if (!place) throw missing(choice_.label);
        choice_.label.place = *place;
    }

    /// Built-in data, and that of a lesson before version 3, does not know its label's name.
    void findLabelByClasses() {
        const TableChoice features{.features = requestFor(choice_).features};
        std::vector<int> holders;
        for (int column = 0; column < table_.columns(); ++column) {
            if (std::ranges::contains(features.features, column)) continue;
            const auto classes = classesOf(table_, column, progress_, 40);
            if (classes && holdsClasses(*classes, choice_.classes)) holders.push_back(column);
        }
        if (holders.size() > 1)
            throw Fault(FaultCode::TwoLabels, 0,
                        {table_.nameOrNumber(holders[0]), table_.nameOrNumber(holders[1])});
        choice_.label.place =
            holders.empty() ? withDefaultColumns(table_, features, progress_).label.value_or(0)
                            : holders[0];
    }

    /// A format that sets the label apart may have it at the other end, as `+1 (3, 3)` does.
    void findColumnsByPlace() {
        if (table_.columns() != choice_.columns)
            throw featuresDiffer(table_.columns() - 1, choice_.columns - 1);
        const int before = choice_.label.place;
        const bool usesAll = std::ssize(choice_.features) + 1 == choice_.columns;
        const int after = usesAll ? table_.statedLabel().value_or(before) : before;
        for (ChosenColumn& column : choice_.features) {
            column.place -= column.place > before;
            column.place += column.place >= after;
        }
        choice_.label.place = after;
    }

    void takeDefaultColumns() {
        const TableChoice usual = withDefaultColumns(table_, {}, progress_);
        if (std::ssize(usual.features) != training_.features())
            throw featuresDiffer(std::ssize(usual.features), training_.features());
        for (auto [column, place] : std::views::zip(choice_.features, usual.features))
            column.place = place;
        if (training_.features() == 2 && folded(table_.name(usual.features[0])) == "x2")
            std::swap(choice_.features[0].place, choice_.features[1].place);
        choice_.label.place = usual.label.value_or(0);
    }

    /// A bare number is on the scale of kg, as it is within one column, but not on that of %.
    void requireSameUnit(const ChosenColumn& column) const {
        const std::string& unit = table_.profile(column.place).unit;
        const bool oneIsBare = unit.empty() || column.unit.empty();
        if (unit == column.unit || !training_.names().origin ||
            (oneIsBare && !isScale(unit + column.unit)))
            return;
        throw Fault(FaultCode::TestUnitsDiffer, 0,
                    {table_.nameOrNumber(column.place), column.unit, unit});
    }

    void matchClasses() {
        const auto classes = classesOf(table_, choice_.label.place, progress_);
        if (!classes || classes->all.empty()) return;
        const auto holds = [&](const Names& names) { return holdsClasses(*classes, names); };
        const DataNames& shown = training_.names();
        const Names given{shown.negative, shown.positive};
        const Names signs{"-1", "1"};
        // Rows that were never labelled by a file have no names that could disagree with numbers.
        const bool unnamed = !shown.origin && shown.positive.empty() && shown.negative.empty();
        const bool areSigns = holds(signs) && classes->all.size() <= 2;
        // A small table may hold nothing but one of the classes that make up the rest.
        const bool isRest =
            choice_.otherClasses != 0 && classes->all.size() == 1 && isWord(classes->all[0].name);
        if (!(areSigns && isExport_) && (holds(choice_.classes) || (isRest && !holds(given))))
            return;
        if (holds(given) && !areSigns) {
            choice_.classes = given;
        } else if (areSigns && (isExport_ || classes->find("-1"))) {
            choice_.classes = signs;
            choice_.otherClasses = 0;
        } else if (unnamed &&
                   (shown.subject != Subject::Listings || !isWord(classes->all[0].name))) {
            choice_.classes = {"", ""};
        } else {
            Names found;
            for (const LabelClass& each : classes->all) found.push_back(each.name);
            throw faultAbout(FaultCode::TestClassesDiffer, namedClasses(choice_), found);
        }
    }

    const Table& table_;
    const Dataset& training_;
    Choice choice_;
    bool isExport_ = false;
    const Progress& progress_;
};

/// The training rows' names, on rows that keep their own title, origin and lineage.
DataNames namedAs(const Dataset& training, const Dataset& test) {
    DataNames names = training.names();
    names.builtIn.clear();
    names.title = test.names().builtIn.empty() ? test.names().title : test.names().builtIn;
    names.lineage = 0;
    names.origin = test.names().origin;
    names.edited = false;
    return names;
}

}  // namespace

Imported importTestTable(const Table& table, const std::string& title, const Dataset& training,
                         const Progress& progress, std::optional<DecimalMark> decimalMark) {
    if (const Choice choice = choiceOf(training); choice.firstIndex && table.firstIndex())
        return importTestTable(Table(withSameIndices(table, choice), progress), title, training,
                               progress);
    TableChoice request = ChoiceMatcher(table, training, progress).request();
    if (decimalMark) request.decimalMark = decimalMark;
    Imported imported = importTable(table, request, title, progress);
    imported.data = renamed(*imported.data, namedAs(training, *imported.data));
    return imported;
}

DataPtr asTestRows(const DataPtr& rows, const Dataset& training) {
    if (rows->features() != training.features())
        throw featuresDiffer(rows->features(), training.features());
    const Choice wanted = choiceOf(training);
    const Choice held = choiceOf(*rows);

    Names heldNames;
    for (const ChosenColumn& column : held.features) heldNames.push_back(column.name);
    std::vector<int> order(heldNames.size());
    std::ranges::iota(order, 0);
    for (int feature = 0; feature < std::ssize(order); ++feature) {
        const std::string& name = wanted.features[feature].name;
        if (saysNothing(name) || std::ranges::all_of(heldNames, saysNothing)) continue;
        const auto found = std::ranges::find(order, folded(name),
                                             [&](int place) { return folded(heldNames[place]); });
        if (found == order.end()) throw faultAbout(FaultCode::TestColumnMissing, {name}, heldNames);
        std::swap(order[feature], *found);
    }

    const auto isSame = [&](int side, int heldSide) {
        return isWord(wanted.classes[side]) &&
               folded(wanted.classes[side]) == folded(held.classes[heldSide]);
    };
    const bool swapped =
        isSame(0, 1) || isSame(1, 0) ||
        (usualSideOf(wanted.classes[0]) == 1 && usualSideOf(wanted.classes[1]) == 0);
    if (!swapped && !isSame(0, 0) && !isSame(1, 1) && std::ranges::any_of(wanted.classes, isWord) &&
        std::ranges::any_of(held.classes, isWord))
        throw faultAbout(FaultCode::TestClassesDiffer, namedClasses(wanted), namedClasses(held));
    if (!swapped && std::ranges::is_sorted(order)) return rows;

    DataColumns columns;
    forEachValue(rows->features(), rows->size(), [&](Count row, int feature) {
        columns.values.push_back(rows->at(row, order[feature]));
    });
    for (const double label : rows->columns().labels)
        columns.labels.push_back(swapped ? -label : label);
    DataNames names = namedAs(training, *rows);
    names.origin.reset();
    return std::make_shared<Dataset>(rows->features(), std::move(columns), std::move(names));
}

}  // namespace plab
