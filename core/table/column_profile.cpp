#include "core/table/column_profile.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/table/identifiers.h"

namespace plab {
namespace {

/// How many of a column's sampled cells are of each kind.
struct CellTally {
    Count filled = 0;
    Count numbers = 0;
    /// Numbers with no unit, and the others by unit.
    Count bare = 0;
    std::map<std::string, Count> units;
    Count zeroPadded = 0;
    Count compactDates = 0;
    /// Numbers such as 15.01, and those among them with a leading zero, such as 05.01.
    Count daysAndMonths = 0;
    Count paddedDays = 0;
    /// True and False in full, and then F and T.
    Count truthWords = 0;
    std::array<Count, 2> truthLetters{};
    /// Any other text, and the part of it that looks like a code.
    Count words = 0;
    Count codeWords = 0;
};

/// Capitals and digits, as in PC 17 or C85. An O or I among digits is a typing slip.
bool isCodeWord(std::string_view cell) {
    const auto isCapital = [](char code) { return code >= 'A' && code <= 'Z'; };
    return isCapital(cell.front()) && std::ranges::any_of(cell, isDigit) &&
           cell.find_first_not_of("OI0123456789.,") != std::string_view::npos &&
           std::ranges::none_of(cell, [](char code) { return code >= 'a' && code <= 'z'; });
}

void addNumber(const CellNumber& number, std::string_view cell, CellTally& tally,
               ColumnProfile& profile) {
    ++tally.numbers;
    ++(number.unit.empty() ? tally.bare : tally.units[number.unit]);
    profile.marks.add(number);
    profile.whole = profile.whole && number.value == std::floor(number.value);
    profile.counts = profile.counts && profile.whole && number.value >= 0;
    profile.greatest = std::max(profile.greatest, number.value);
    if (cell.size() == 5 && cell[2] == '.' && number.value >= 1 && number.value < 32 &&
        cell.substr(3) >= "01" && cell.substr(3) <= "12") {
        ++tally.daysAndMonths;
        if (cell.front() == '0') ++tally.paddedDays;
    }
    if (!std::ranges::all_of(cell, isDigit)) return;
    if (cell.size() >= 5 && cell.front() == '0') ++tally.zeroPadded;
    if (isCompactDate(number.value)) ++tally.compactDates;
}

void chooseUnit(ColumnProfile& profile, const CellTally& tally) {
    const auto commonest = std::ranges::max_element(
        tally.units,
        [](const auto& left, const auto& right) { return left.second < right.second; });
    if (commonest == tally.units.end()) return;
    const auto& [unit, count] = *commonest;
    // Letters after the odd number are a typing slip, as in 1O.
    const bool usual =
        count > tally.bare || isCurrency(unit) || (count >= 2 && count * 20 >= tally.bare);
    if (!usual || (isScale(unit) && count <= tally.bare)) return;
    profile.unit = unit;
    profile.takesBare = !isScale(unit);
}

/// Moves the truth values to the numbers or to the words, and says whether any became a number.
bool settleTruths(const ColumnProfile& profile, CellTally& tally) {
    const auto [falses, trues] = tally.truthLetters;
    // F beside M, or T among weekdays, is no truth value.
    const bool letters = falses > 0 && trues > 0 && falses + trues >= 2 * tally.words;
    const bool onlyBits = profile.counts && profile.greatest <= 1;
    const Count truths = onlyBits ? tally.truthWords + (letters ? falses + trues : 0) : 0;
    tally.numbers += truths;
    tally.words += tally.truthWords + falses + trues - truths;
    return truths > 0;
}

bool holdsCodes(const ColumnProfile& profile, const CellTally& tally) {
    if (tally.paddedDays > 0 && tally.daysAndMonths == tally.numbers) return true;
    if (!profile.counts || tally.numbers == 0) return false;
    // Seats and house numbers end in various letters: 12A, 14C.
    const auto letters = std::ranges::count_if(tally.units, [](const auto& each) {
        return each.first.size() == 1 && each.first[0] >= 'a' && each.first[0] <= 'f';
    });
    return tally.codeWords * 20 >= tally.filled || tally.zeroPadded > 0 || letters >= 3 ||
           tally.compactDates == tally.numbers;
}

}  // namespace

ColumnProfile profileColumn(const Cells& cells, int column, Count firstRow) {
    constexpr Count mostSamples = 997;
    const Count rows = cells.rows() - firstRow;
    const Count samples = std::min(rows, mostSamples);
    const std::string_view name = firstRow > 0 ? cells.at(firstRow - 1, column) : "";
    ColumnProfile profile;
    CellTally tally;
    for (Count sample = 0; sample < samples; ++sample) {
        const Count row = firstRow + sample * rows / samples;
        const std::string_view cell = cells.at(row, column);
        if (cell.empty()) continue;
        ++tally.filled;
        if (const auto number = readNumber(cell)) {
            addNumber(*number, cell, tally, profile);
        } else if (const auto truth = readTruth(cell)) {
            ++(cell.size() == 1 ? tally.truthLetters.at(*truth ? 1 : 0) : tally.truthWords);
        } else if (!isMissing(cell) && cells.extent(row) > 1) {
            // A lone cell is a title or a note, which says nothing about the column.
            ++tally.words;
            if (cell != name && isCodeWord(cell)) ++tally.codeWords;
        }
    }
    profile.truths = settleTruths(profile, tally);
    profile.numeric = tally.numbers > 0 && tally.numbers >= tally.words;
    profile.truths = profile.truths && profile.numeric;
    profile.wellFilled = tally.filled > 0 && 2 * tally.filled >= samples;
    profile.codes = holdsCodes(profile, tally);
    chooseUnit(profile, tally);
    return profile;
}

}  // namespace plab
