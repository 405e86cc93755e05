#include "core/table/data_table.h"

#include <algorithm>
#include <ranges>

#include "core/decimal.h"
#include "core/formats/number.h"
#include "core/formats/text.h"
#include "core/table/classes.h"
#include "core/table/feature_reader.h"

namespace plab {
namespace {

bool isChosen(const Choice& choice, int column) {
    return column == choice.label.place ||
           std::ranges::contains(choice.features, column, &ChosenColumn::place);
}

/// A number as its column would have it, in a form that has only one reading.
std::string cellText(double value, const ChosenColumn& column, DecimalMark mark) {
    if (!column.coding.empty()) return column.coding.at(value == 0 ? 0 : 1);
    std::string text = shortestText(value);
    if (const auto number = readNumber(text); number && number->ambiguous) text += '0';
    if (mark == DecimalMark::Comma) std::ranges::replace(text, '.', ',');
    return column.unit.empty() ? text : text + ' ' + column.unit;
}

/// Writes a data set's rows over the cells that they were read from.
class TableWriter {
public:
    /// `origin` has the data's table, if there is one, and gets the choice that suits the new one.
    TableWriter(const Dataset& data, Origin& origin, const Progress& progress)
        : data_(data), choice_(origin.choice), old_(origin.table), cells_(choice_.columns) {
        for (int feature = 0; feature < data.features(); ++feature) {
            ChosenColumn& column = choice_.features[feature];
            const auto isBit = [](double value) { return value == 0 || value == 1; };
            // Two words cannot stand for any other value, so such a column becomes numbers.
            if (!column.coding.empty() && !std::ranges::all_of(data.column(feature), isBit))
                column.coding.clear();
            marks_.push_back(choice_.decimalMark.value_or(old_ ? usualMark(*old_, column.place)
                                                               : DecimalMark::Point));
        }
        if (!old_) return;
        const TableChoice request = requestFor(choice_);
        for (const int column : request.features)
            readers_.emplace_back(*old_, column, request, progress);
        classes_ = classesOf(*old_, choice_.label.place, progress).value_or(Classes());
        sides_ = {classes_.find(choice_.classes.front()), classes_.find(choice_.classes.back())};
        lastLine_ = old_->line(old_->rows() - 1);
    }

    Count rows() const { return file_.cells.rows(); }

    void addLeftOutRow(Count tableRow) {
        // Such a row is a comment, and would gain columns here.
        if (std::ranges::binary_search(old_->brokenRows(), tableRow)) return;
        copyCells(tableRow);
        file_.cells.addRow(old_->line(tableRow), cells_);
    }

    /// `tableRow` is −1 for a row that no table holds.
    void addRow(Count row, Count tableRow) {
        copyCells(tableRow);
        for (int feature = 0; feature < data_.features(); ++feature) {
            const double value = data_.at(row, feature);
            const ChosenColumn& column = choice_.features[feature];
            if (tableRow < 0 || readers_[feature].read(tableRow) != value)
                cells_[column.place] = cellText(value, column, marks_[feature]);
        }
        if (tableRow < 0 || labelAsRead(tableRow) != data_.label(row)) {
            const std::string& name = choice_.classes.at(data_.label(row) > 0 ? 1 : 0);
            cells_[choice_.label.place] = name.empty() ? otherClassName : name;
        }
        file_.cells.addRow(tableRow < 0 ? ++lastLine_ : old_->line(tableRow), cells_);
    }

    FileCells finish() {
        std::vector<std::string>& names = file_.names.emplace(choice_.columns);
        for (const ChosenColumn& column : choice_.features) names[column.place] = column.name;
        names[choice_.label.place] = choice_.label.name;
        file_.declaresTypes = true;
        file_.firstIndex = choice_.firstIndex;
        if (!old_) return std::move(file_);
        for (int column = 0; column < old_->columns(); ++column) {
            names[column] = old_->name(column);
            if (old_->isIdentifier(column)) file_.textColumns.push_back(column);
        }
        file_.decimalPoints = readsPointsAsDecimal(*old_);
        return std::move(file_);
    }

private:
    void copyCells(Count tableRow) {
        for (int column = 0; column < choice_.columns; ++column)
            cells_[column] = tableRow < 0 ? "" : old_->cell(tableRow, column);
    }

    int labelAsRead(Count tableRow) const {
        if (classes_.ofRow.empty()) return 0;
        const int place = classes_.ofRow[tableRow];
        if (place == sides_[0]) return -1;
        return place == sides_[1] ? 1 : choice_.otherClasses;
    }

    const Dataset& data_;
    Choice& choice_;
    TablePtr old_;
    std::vector<DecimalMark> marks_;
    std::vector<FeatureReader> readers_;
    Classes classes_;
    /// The places of the two chosen classes among `classes_`.
    std::array<std::optional<int>, 2> sides_;
    std::vector<std::string> cells_;
    Count lastLine_ = 0;
    FileCells file_;
};

/// The earlier names, and then those that the data has now.
std::vector<GivenName> withNamesOf(const Dataset& data, const Origin& origin) {
    std::vector<GivenName> given = origin.givenNames;
    const auto note = [&](const GivenName& next, const std::string& asRead) {
        std::erase_if(given, [&](const GivenName& old) {
            return old.column == next.column && old.className == next.className;
        });
        if (next.name != asRead && !next.name.empty()) given.push_back(next);
    };
    const Choice& choice = origin.choice;
    for (const auto [column, name] : std::views::zip(choice.features, data.names().features))
        note({column.place, {}, name}, column.title());
    note({choice.label.place, choice.classes.front(), data.names().negative},
         choice.classes.front());
    note({choice.label.place, choice.classes.back(), data.names().positive}, choice.classes.back());
    return given;
}

/// Without its table, the data has only the chosen columns. They keep their order.
void closeGaps(Origin& origin) {
    Choice& choice = origin.choice;
    std::vector<int> kept;
    for (int column = 0; column < choice.columns; ++column)
        if (isChosen(choice, column)) kept.push_back(column);
    const auto move = [&](int& place) {
        place = static_cast<int>(std::ranges::lower_bound(kept, place) - kept.begin());
    };
    std::erase_if(origin.givenNames,
                  [&](const GivenName& given) { return !isChosen(choice, given.column); });
    for (GivenName& given : origin.givenNames) move(given.column);
    for (ChosenColumn& column : choice.features) move(column.place);
    move(choice.label.place);
    choice.columns = static_cast<int>(kept.size());
}

}  // namespace

std::string columnNameOf(const Dataset& data, int feature) {
    const std::string& name = data.names().features[feature];
    if (!name.empty() || data.names().subject != Subject::Listings) return name;
    return feature == 0 ? "price" : "reference";
}

Choice choiceOf(const Dataset& data) {
    const DataNames& names = data.names();
    if (names.origin) return names.origin->choice;
    Choice choice{
        .label = {data.features()}, .classes = {"-1", "1"}, .columns = data.features() + 1};
    for (int feature = 0; feature < data.features(); ++feature)
        choice.features.push_back({feature, columnNameOf(data, feature)});
    const auto usable = [](const std::string& name) { return isMissing(name) ? "" : name; };
    if (names.subject == Subject::Listings)
        choice.classes = {"honest", "bait"};
    else if (folded(usable(names.positive)) != folded(usable(names.negative)))
        choice.classes = {usable(names.negative), usable(names.positive)};
    choice.otherClasses = int{choice.classes.back().empty()} - int{choice.classes.front().empty()};
    return choice;
}

TableChoice requestFor(const Choice& choice) {
    TableChoice request{.label = choice.label.place,
                        .decimalMark = choice.decimalMark,
                        .allowOneClass = true,
                        .settled = choice.features};
    for (const ChosenColumn& column : choice.features) request.features.push_back(column.place);
    if (choice.otherClasses >= 0 && !choice.classes.front().empty())
        request.negative = choice.classes.front();
    if (choice.otherClasses <= 0 && !choice.classes.back().empty())
        request.positive = choice.classes.back();
    return request;
}

DataTable tableOf(const Dataset& data, const Progress& progress) {
    DataTable made{data.names().origin ? *data.names().origin : Origin{choiceOf(data)}};
    Origin& origin = made.origin;
    origin.givenNames = withNamesOf(data, origin);
    const std::vector<int>& tableRows = data.columns().tableRows;
    if (origin.table && !data.names().edited && origin.table->brokenRows().empty())
        return {origin, tableRows};
    if (!origin.table) closeGaps(origin);

    TableWriter writer(data, origin, progress);
    const std::vector<Count> leftOut =
        origin.table ? std::exchange(origin.leftOutRows, {}) : std::vector<Count>();
    auto next = leftOut.begin();
    for (Count row = 0; row < data.size(); ++row) {
        progress.throwIfCancelled();
        const Count tableRow = origin.table ? tableRows[row] : -1;
        while (next != leftOut.end() && *next < tableRow) writer.addLeftOutRow(*next++);
        made.rows.push_back(static_cast<int>(writer.rows()));
        writer.addRow(row, tableRow);
    }
    while (next != leftOut.end()) writer.addLeftOutRow(*next++);
    origin.table = writer.rows() > 0 ? std::make_shared<Table>(writer.finish(), progress) : nullptr;
    return made;
}

std::vector<std::string> unusedColumnsOf(const Dataset& data) {
    const Origin* origin = data.names().origin.get();
    std::vector<std::string> names;
    for (int column = 0; origin && origin->table && column < origin->table->columns(); ++column)
        if (!isChosen(origin->choice, column)) names.push_back(origin->table->nameOrNumber(column));
    return names;
}

Imported chooseAgain(const Dataset& data, const Origin& table, const TableChoice& choice,
                     const Progress& progress) {
    Imported imported = importTable(*table.table, choice, {}, progress);
    DataNames names = imported.data->names();
    Origin origin = *names.origin;
    origin.givenNames = table.givenNames;
    origin.replaces = data.names().lineage;
    for (const GivenName& given : origin.givenNames) {
        for (const auto [column, name] : std::views::zip(origin.choice.features, names.features))
            if (given.column == column.place && !given.className) name = given.name;
        // A name for "the rest" holds only against the same class.
        const bool isForRest =
            given.className == "" && origin.choice.classes != table.choice.classes;
        if (given.column != imported.label || isForRest) continue;
        if (given.className == origin.choice.classes.front()) names.negative = given.name;
        if (given.className == origin.choice.classes.back()) names.positive = given.name;
    }
    if (imported.data->features() == data.features())
        names.pictureWidth = data.names().pictureWidth;
    names.title = data.names().builtIn.empty() ? data.names().title : data.names().builtIn;
    origin.choice.encoding = table.choice.encoding;
    names.origin = std::make_shared<Origin>(std::move(origin));
    imported.data = renamed(*imported.data, std::move(names));
    return imported;
}

}  // namespace plab
