#include "core/table/choice.h"

#include <algorithm>

#include "core/table/classes.h"

namespace plab {
namespace {

int guessLabel(const Table& table) {
    const auto classCount = [&](int column) {
        const auto classes = classesOf(table, column);
        return classes ? std::ssize(classes->all) : maxClasses;
    };
    const int last = defaultLabel(table);
    const Count lastCount = classCount(last);
    const bool plausible = lastCount >= 2 && lastCount <= 20;
    if (lastCount == 2 || (plausible && !table.isNumeric(last))) return last;
    // A few different numbers may be classes or, say, years: only two words outrank them.
    for (int column = last - 1; column >= 0; --column)
        if (!(plausible && table.isNumeric(column)) && classCount(column) == 2) return column;
    return last;
}

void guessClasses(const Classes& classes, TableChoice& choice) {
    if (classes.all.size() < 2 || classes.stray()) return;
    const std::vector<int> places = classes.bySize();
    choice.positive = classes.all[std::max(places[0], places[1])].name;
    choice.negative = classes.all[std::min(places[0], places[1])].name;
}

}  // namespace

int defaultLabel(const Table& table) {
    for (int column = table.columns() - 1; column > 0; --column) {
        if (table.profile(column).wellFilled) return column;
        if (table.name(column).empty()) continue;
        for (Count row = 0; row < table.rows(); ++row)
            if (!table.cell(row, column).empty()) return column;
    }
    return table.columns() - 1;
}

std::vector<int> defaultFeatures(const Table& table, int label) {
    std::vector<int> features;
    const int last = defaultLabel(table);
    for (int column = 0; column <= last; ++column)
        if (column != label && table.isNumeric(column) && !table.isRowNumber(column))
            features.push_back(column);
    return features;
}

TableChoice guessChoice(const Table& table, TableChoice choice) {
    const int label = choice.label ? *choice.label : guessLabel(table);
    choice.label = label;
    for (const int column : defaultFeatures(table, label))
        if (choice.features.size() < 2 && std::ranges::count(choice.features, column) == 0)
            choice.features.push_back(column);
    if (!choice.positive && !choice.negative)
        if (const auto classes = classesOf(table, label)) guessClasses(*classes, choice);
    return choice;
}

}  // namespace plab
