#include "core/table/test_table.h"

#include <algorithm>

#include "core/fault.h"
#include "core/table/classes.h"

namespace plab {
namespace {

TableChoice sameColumnsAs(const TableSource& first, const Table& table) {
    const auto sameColumn = [&](int column) {
        const std::string& name = first.table->name(column);
        const bool samePlace = column < table.columns() && table.name(column) == name;
        return table.findColumn(
            samePlace || name.empty() || !table.hasHeader() ? std::to_string(column + 1) : name);
    };
    TableChoice choice = first.choice;
    choice.label = sameColumn(first.choice.label.value_or(0));
    std::ranges::transform(choice.features, choice.features.begin(), sameColumn);
    return choice;
}

/// Without the first table, only the features' names are known.
TableChoice columnsNamedAs(const Dataset& training, const Table& table) {
    TableChoice choice;
    for (const std::string& name : training.names().features)
        for (int column = 0; column < table.columns() && !name.empty(); ++column)
            if (table.name(column) == name) choice.features.push_back(column);
    if (std::ssize(choice.features) != training.features()) choice.features.clear();
    return choice;
}

}  // namespace

Imported importTestTable(const Table& table, const std::string& title, const Dataset& training,
                         const TableSource* first, const Progress& progress,
                         std::optional<DecimalMark> decimalMark) {
    TableChoice choice = first ? sameColumnsAs(*first, table) : columnsNamedAs(training, table);
    choice.allowOneClass = true;
    if (decimalMark) choice.decimalMark = decimalMark;
    choice = withDefaultColumns(table, choice, progress);
    if (std::ssize(choice.features) != training.features())
        throw Fault(FaultCode::TestFeaturesDiffer, std::ssize(choice.features),
                    {std::to_string(training.features())});

    // The classes go by name, since a table that lacks one of them would otherwise swap their
    // signs.
    const DataNames& names = training.names();
    const std::optional<Classes> classes = classesOf(table, choice.label.value_or(0), progress);
    const bool listings = names.subject == Subject::Listings;
    const std::string positive = listings ? "bait" : names.positive;
    const std::string negative = listings ? "honest" : names.negative;
    const bool sharesNames =
        first || (classes && (classes->find(positive) || classes->find(negative)));
    if (sharesNames && !choice.positive && !choice.negative) {
        if (!positive.empty()) choice.positive = positive;
        if (!negative.empty()) choice.negative = negative;
    }
    Imported imported = importTable(table, choice, title, progress);
    DataNames same = names;
    same.builtIn.clear();
    same.title = title;
    same.lineage = 0;
    imported.data = renamed(*imported.data, std::move(same));
    return imported;
}

}  // namespace plab
