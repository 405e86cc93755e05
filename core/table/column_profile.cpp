#include "core/table/column_profile.h"

#include <algorithm>
#include <map>

namespace plab {
namespace {

void chooseUnit(ColumnProfile& profile, const std::map<std::string, Count>& units, Count bare) {
    const auto commonest = std::ranges::max_element(
        units, [](const auto& left, const auto& right) { return left.second < right.second; });
    if (commonest == units.end()) return;
    const auto& [unit, count] = *commonest;
    // Letters after the odd number are a slip of the hand, as in 1O.
    const bool usual = count > bare || isCurrency(unit) || (count >= 2 && count * 20 >= bare);
    if (!usual || (isScale(unit) && count <= bare)) return;
    profile.unit = unit;
    profile.takesBare = !isScale(unit);
}

}  // namespace

ColumnProfile profileColumn(const Cells& cells, int column, Count firstRow) {
    constexpr Count mostSamples = 997;
    const Count rows = cells.rows() - firstRow;
    const Count samples = std::min(rows, mostSamples);
    ColumnProfile profile;
    std::map<std::string, Count> units;
    Count filled = 0;
    Count numbers = 0;
    Count bare = 0;
    Count words = 0;
    for (Count sample = 0; sample < samples; ++sample) {
        const Count row = firstRow + sample * rows / samples;
        const std::string_view cell = cells.at(row, column);
        if (cell.empty()) continue;
        ++filled;
        if (const auto number = readNumber(cell)) {
            ++numbers;
            ++(number->unit.empty() ? bare : units[number->unit]);
            profile.marks.add(*number);
        } else if (!isMissing(cell) && cells.extent(row) > 1) {
            // A lone cell is a title or a note, which says nothing about the column.
            ++words;
        }
    }
    profile.numeric = numbers > 0 && numbers >= words;
    profile.wellFilled = filled > 0 && 2 * filled >= samples;
    chooseUnit(profile, units, bare);
    return profile;
}

}  // namespace plab
