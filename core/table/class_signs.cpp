#include "core/table/class_signs.h"

#include <algorithm>
#include <cassert>

namespace plab {
namespace {

std::vector<std::string> withClassNames(std::vector<std::string> words, const Classes& classes) {
    for (const int place : classes.bySize()) words.push_back(classes.all[place].name);
    return words;
}

}  // namespace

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

std::vector<int> classSigns(const Table& table, int label, const Classes& classes,
                            const TableChoice& choice) {
    assert(!classes.all.empty());
    const auto placeOf = [&](const std::string& name) {
        const auto place = classes.find(name);
        if (!place) throw Fault(FaultCode::NoSuchClass, 0, withClassNames({name}, classes));
        return *place;
    };
    const std::vector<LabelClass>& all = classes.all;
    std::vector<int> signs(all.size(), choice.positive ? (choice.negative ? 0 : -1) : 1);
    if (choice.allowOneClass && all.size() == 1 && (choice.positive || choice.negative)) {
        if (choice.positive && classes.find(*choice.positive)) return {1};
        if (choice.negative && classes.find(*choice.negative)) return {-1};
        if (signs[0] != 0) return signs;
    }
    if (choice.positive) signs[placeOf(*choice.positive)] = 1;
    if (choice.negative) signs[placeOf(*choice.negative)] = -1;
    if (choice.positive && choice.negative) {
        if (placeOf(*choice.positive) == placeOf(*choice.negative))
            throw Fault(FaultCode::SameClass, 0, {*choice.positive});
        return signs;
    }

    const std::string column = table.nameOrNumber(label);
    // Listing so many numbers would only bury the advice.
    if (!choice.positive && !choice.negative && all.size() > 20 && table.isNumeric(label))
        throw Fault(FaultCode::NotALabel, 0, {column});
    const std::vector<int> bySize = classes.bySize();
    // A rare class that was chosen by name is no slip.
    if (const auto stray = classes.stray();
        stray && std::ranges::count(signs, signs[*stray]) > 1 && all[*stray].name != otherClassName)
        throw Fault(FaultCode::StrayLabel, all[*stray].firstLine,
                    {all[*stray].name, all[bySize[0]].name, all[bySize[1]].name});
    if (choice.positive || choice.negative) return signs;
    if (all.size() == 1) {
        if (choice.allowOneClass && classes.find("1")) return {1};
        if (choice.allowOneClass && classes.find("-1")) return {-1};
        throw Fault(FaultCode::OneClass, 0, {column, all[0].name});
    }
    if (all.size() > 2) {
        const LabelClass& rarest = all[bySize.back()];
        throw Fault(FaultCode::TooManyClasses, rarest.firstLine,
                    withClassNames({column, rarest.name}, classes));
    }
    return {-1, 1};
}

}  // namespace plab
