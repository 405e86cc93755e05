#include "core/table/classes.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>
#include <variant>

namespace plab {
namespace {

/// Equal for two spellings of one class, and ordered as `Classes::all` is.
using ClassKey = std::variant<double, std::string>;

ClassKey classKey(std::string_view label) {
    if (const auto number = readNumber(label); number && number->unit.empty()) return number->value;
    std::string text = folded(label);
    if (text == "true" || text == "false") return text == "true" ? 1.0 : 0.0;
    // By their character codes, plus would come before minus.
    if (text == "+") return 1.0;
    if (text == "-" || text == "−") return -1.0;
    return text;
}

/// Compares short labels such as 1 and -1 without calling memcmp.
bool sameText(std::string_view left, std::string_view right) {
    if (left.size() != right.size()) return false;
    if (left.empty() || left.size() > 2) return left == right;
    return left.front() == right.front() && left.back() == right.back();
}

/// The different texts in a column, in the order they first appear, and each row's place in them.
std::optional<Classes> spellingsOf(const Table& table, int column, const Progress& progress,
                                   int most) {
    Classes spellings;
    std::unordered_map<std::string_view, std::int16_t> places;
    // A label has few spellings, so a cache keyed by its first and last bytes saves hashing it.
    struct Recent {
        std::string_view text;
        std::int16_t place = Classes::missing;
    };
    std::array<Recent, 256> recents;
    auto broken = table.brokenRows().begin();
    for (Count row = 0, rows = table.rows(); row < rows; ++row) {
        if (row % (1 << 12) == 0) {
            progress.throwIfCancelled();
            // Grown in steps, since most columns are given up on after a few rows.
            if (row > 0) spellings.ofRow.reserve(rows);
            spellings.ofRow.resize(std::min(rows, row + (1 << 12)), Classes::missing);
        }
        if (broken != table.brokenRows().end() && *broken == row) {
            ++broken;
            continue;
        }
        const std::string_view cell = table.cell(row, column);
        Recent& recent = recents[cell.empty() ? 0 : (cell.front() * 7U + cell.back()) % 256];
        if (recent.place == Classes::missing || !sameText(recent.text, cell)) {
            const auto [found, added] = places.try_emplace(cell, spellings.all.size());
            if (std::ssize(places) > most) return std::nullopt;
            if (added) spellings.all.push_back({std::string(cell), 0, table.line(row)});
            recent = {cell, found->second};
        }
        spellings.ofRow[row] = recent.place;
    }
    for (const std::int16_t place : spellings.ofRow)
        if (place != Classes::missing) ++spellings.all[place].rows;
    return spellings;
}

}  // namespace

std::optional<int> Classes::find(std::string_view name) const {
    const ClassKey key = classKey(name);
    for (int place = 0; place < std::ssize(all); ++place)
        if (classKey(all[place].name) == key) return place;
    return std::nullopt;
}

std::vector<int> Classes::bySize() const {
    std::vector<int> places(all.size());
    std::ranges::iota(places, 0);
    std::ranges::sort(places, {},
                      [&](int place) { return std::pair(-all[place].rows, all[place].firstLine); });
    return places;
}

std::optional<int> Classes::stray() const {
    if (all.size() <= 2) return std::nullopt;
    const std::vector<int> places = bySize();
    const Count second = all[places[1]].rows;
    const Count usual = all[places[0]].rows + second;
    const Count third = all[places[2]].rows;
    if (third < all[places[0]].rows && (third == 1 || (third < second && third * 50 <= usual)))
        return places[2];
    return std::nullopt;
}

std::optional<Classes> classesOf(const Table& table, int column, const Progress& progress,
                                 int mostSpellings) {
    assert(mostSpellings <= maxClasses);
    std::optional<Classes> classes = spellingsOf(table, column, progress, mostSpellings);
    if (!classes) return std::nullopt;
    const std::vector<LabelClass> spellings = std::exchange(classes->all, {});

    const bool signs = std::ranges::contains(spellings, "+", &LabelClass::name);
    std::map<ClassKey, std::vector<int>> groups;
    for (int spelling = 0; spelling < std::ssize(spellings); ++spelling) {
        const std::string& name = spellings[spelling].name;
        const bool word = folded(name) == "none" && !table.isNumeric(column);
        if (!isMissing(name) || word || (signs && name == "-"))
            groups[classKey(name)].push_back(spelling);
    }

    std::vector<std::int16_t> places(spellings.size(), Classes::missing);
    for (const auto& [key, group] : groups) {
        LabelClass merged{spellings[group[0]].name, 0, spellings[group[0]].firstLine};
        for (const int spelling : group) {
            merged.rows += spellings[spelling].rows;
            places[spelling] = static_cast<std::int16_t>(classes->all.size());
        }
        classes->all.push_back(merged);
    }
    for (std::int16_t& place : classes->ofRow)
        if (place != Classes::missing) place = places[place];
    return classes;
}

}  // namespace plab
