#include "core/table/choice.h"

#include <algorithm>

#include "core/table/classes.h"
#include "core/table/label.h"

namespace plab {
namespace {

/// Where the label is unclear, a last column of a few names is offered before the likely column.
int guessLabel(const Table& table, const TableChoice& choice) {
    const auto [column, likely, doubt] = findLabel(table, choice);
    if (doubt == FaultCode::OneHotLabel) return column;
    const bool fewNames = !table.isNumeric(column) && classesOf(table, column, {}, 20);
    return likely && !fewNames ? *likely : column;
}

void guessClasses(const Classes& classes, TableChoice& choice) {
    if (classes.all.size() == 1) choice.allowOneClass = true;
    if (classes.all.size() < 2 || classes.stray()) return;
    const std::vector<int> places = classes.bySize();
    choice.positive = classes.all[std::max(places[0], places[1])].name;
    choice.negative = classes.all[std::min(places[0], places[1])].name;
}

}  // namespace

std::vector<int> defaultFeatures(const Table& table, int label) {
    std::vector<int> features;
    int last = lastFilledColumn(table);
    if (const auto first = firstOneHotColumn(table); first && label >= *first) last = *first - 1;
    for (int column = 0; column <= last; ++column)
        if (column != label && table.isNumeric(column) && !table.isIdentifier(column))
            features.push_back(column);
    return features;
}

TableChoice withDefaultColumns(const Table& table, TableChoice choice, const Progress& progress) {
    if (!choice.label) {
        const auto [column, likely, doubt] = findLabel(table, choice, progress);
        if (doubt)
            throw Fault(*doubt, 0,
                        {table.nameOrNumber(column), table.nameOrNumber(likely.value_or(column))});
        choice.label = column;
    }
    if (choice.features.empty()) choice.features = defaultFeatures(table, *choice.label);
    return choice;
}

TableChoice guessChoice(const Table& table, TableChoice choice) {
    const int label = choice.label ? *choice.label : guessLabel(table, choice);
    choice.label = label;
    if (choice.features.empty()) choice.features = defaultFeatures(table, label);
    if (!choice.positive && !choice.negative)
        if (const auto classes = classesOf(table, label)) guessClasses(*classes, choice);
    return choice;
}

}  // namespace plab
