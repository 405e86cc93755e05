#include "core/table/label.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <tuple>

namespace plab {
namespace {

bool isLabelName(const std::string& name) {
    constexpr std::array<std::string_view, 10> names{"label", "labels", "class", "target", "клас",
                                                     "мітка", "класс",  "метка", "标签",   "类别"};
    return std::ranges::contains(names, folded(name));
}

/// Too weak to choose a column by, but enough to suggest it.
bool hintsAtLabel(const std::string& name) {
    constexpr std::array<std::string_view, 8> parts{"label",  "class",    "target", "outcome",
                                                    "result", "survived", "output", "diagnosis"};
    const std::string title = folded(name);
    return title == "y" ||
           std::ranges::any_of(parts, [&](std::string_view part) { return title.contains(part); });
}

/// Leaves out what only a repeated header or a note puts into the column. `ofRow` is not kept up.
Classes withoutNotes(const Table& table, int column, const Classes& classes) {
    Classes kept{classes.all};
    std::erase_if(kept.all, [&](const LabelClass& each) {
        if (table.isNumeric(column)) return !readNumber(each.name) && !readTruth(each.name);
        return each.name == table.name(column) && classes.all.size() > 2;
    });
    return kept;
}

/// Whether all but two of the classes look like typing slips.
bool hasTwoUsualClasses(const Classes& classes, bool numeric) {
    if (!classes.stray()) return classes.all.size() == 2;
    const std::vector<int> places = classes.bySize();
    Count rows = 0;
    for (const LabelClass& each : classes.all) rows += each.rows;
    const LabelClass& first = classes.all[places[0]];
    const LabelClass& second = classes.all[places[1]];
    const auto isUsualNumber = [](const LabelClass& each) {
        return each.name == "0" || each.name == "1" || each.name == "+1" || each.name == "-1";
    };
    // A few small measurements can fall on two values by chance.
    const int percent = !numeric ? 75 : isUsualNumber(first) && isUsualNumber(second) ? 80 : 95;
    return (first.rows + second.rows) * 100 >= rows * percent;
}

class LabelFinder {
public:
    LabelFinder(const Table& table, const TableChoice& choice, const Progress& progress)
        : table_(table), choice_(choice), progress_(progress), last_(lastFilledColumn(table)) {}

    FoundLabel find() const {
        for (int column = table_.columns() - 1; column >= 0; --column)
            if (isFree(column) && isLabelName(table_.name(column))) return {column};
        // A label that was left blank must not be replaced by the feature before it.
        for (int column = last_; column < table_.columns(); ++column)
            if (hintsAtLabel(table_.name(column)) && isBlank(column)) return {column};
        if (const auto stated = table_.statedLabel(); stated && isFree(*stated)) return {*stated};
        if (const auto end = pictureLabel()) return {*end};
        if (const auto first = firstOneHotColumn(table_); first && choice_.features.empty())
            return {*first, last_, FaultCode::OneHotLabel};
        if (isFree(last_) && twoClassesOf(table_, last_, progress_)) return {last_};

        const std::vector<int> candidates = twoClassColumns();
        if (candidates.empty()) return labelOfManyClasses();
        const int likely = likeliestOf(candidates);
        if (holdsFewClasses(last_) && (candidates.size() == 1 || !namesClass()))
            return {last_, likely, FaultCode::TwoLabels};
        if (candidates.size() == 1) return {likely};
        return {last_, likely,
                namesClass() ? std::nullopt : std::optional(FaultCode::UnclearLabel)};
    }

private:
    /// What the column at one end of a table of pictures looks like.
    struct PictureEnd {
        Count classes = 0;
        bool holdsChosenClasses = false;
        /// Nearly always one value, as a corner pixel is.
        bool blank = false;
        bool likeNeighbour = false;
    };

    bool isFree(int column) const { return !std::ranges::contains(choice_.features, column); }
    bool namesClass() const { return choice_.positive || choice_.negative; }

    /// Three to ten names or whole numbers, some of which recur, and the chosen ones among them.
    bool holdsFewClasses(int column) const {
        if (!isFree(column) || (table_.isNumeric(column) && !table_.profile(column).whole))
            return false;
        const auto classes = classesOf(table_, column, progress_, 40);
        if (!classes || !holdsChosenClasses(*classes)) return false;
        const std::vector<LabelClass> kept = withoutNotes(table_, column, *classes).all;
        return kept.size() >= 3 && kept.size() <= 10 &&
               std::ranges::any_of(kept, [](const LabelClass& each) { return each.rows > 1; });
    }

    int likeliestOf(const std::vector<int>& candidates) const {
        for (const int column : candidates)
            if (hintsAtLabel(table_.name(column))) return column;
        // Labels stand at either end of a table, or just before a column of remarks.
        const bool beforeRemarks = !table_.isNumeric(last_) && candidates.back() == last_ - 1;
        return candidates.front() <= 1 && !beforeRemarks ? candidates.front() : candidates.back();
    }

    FoundLabel labelOfManyClasses() const {
        if (const auto column = onlyTextColumnWithChosenClasses()) return {*column};
        // A measurement can happen to take the values that name two classes.
        if (table_.isNumeric(last_) && !hintsAtLabel(table_.name(last_)) && namesClass() &&
            !holdsFewClasses(last_) && holdsFewClasses(0))
            return {last_, 0, FaultCode::TwoLabels};
        return {last_};
    }

    bool isBlank(int column) const {
        if (table_.isNumeric(column)) return false;
        const auto classes = classesOf(table_, column, progress_);
        return classes && classes->all.empty();
    }

    bool holdsChosenClasses(const Classes& classes) const {
        return (!choice_.positive || classes.find(*choice_.positive)) &&
               (!choice_.negative || classes.find(*choice_.negative));
    }

    /// The columns before the last that could be the label. Text may have one typing slip, which
    /// importing then names.
    std::vector<int> twoClassColumns() const {
        std::vector<int> columns;
        for (int column = 0; column < last_; ++column) {
            const bool numeric = table_.isNumeric(column);
            // In two rows, any column of numbers has two values.
            if (!isFree(column) || table_.isIdentifier(column) ||
                !table_.profile(column).wellFilled || (numeric && table_.rows() <= 2))
                continue;
            const auto classes = twoClassesOf(table_, column, progress_);
            if (!classes || !holdsChosenClasses(*classes)) continue;
            const std::size_t count = withoutNotes(table_, column, *classes).all.size();
            if (count == 2 || (count == 3 && !numeric)) columns.push_back(column);
        }
        return columns;
    }

    /// With `--positive Gentoo`, the label is the column that has a Gentoo.
    std::optional<int> onlyTextColumnWithChosenClasses() const {
        if (!namesClass()) return std::nullopt;
        std::optional<int> found;
        for (int column = last_; column >= 0; --column) {
            if (column != last_ && (table_.isNumeric(column) || !isFree(column))) continue;
            const auto classes = classesOf(table_, column, progress_);
            if (!classes || !holdsChosenClasses(*classes)) continue;
            if (found || column == last_) return std::nullopt;
            found = column;
        }
        return found;
    }

    PictureEnd describeEnd(int column, int neighbour) const {
        constexpr int mostPictureClasses = 100;
        const auto classes = classesOf(table_, column, progress_, mostPictureClasses);
        if (!classes || classes->all.empty()) return {};
        const auto beside = classesOf(table_, neighbour, progress_, mostPictureClasses);
        const auto isNearlyConstant = [&](const Classes& any) {
            return !any.all.empty() && any.all[any.bySize().front()].rows * 10 >= table_.rows() * 9;
        };
        return {
            .classes = std::ssize(classes->all),
            .holdsChosenClasses = holdsChosenClasses(*classes),
            .blank = isNearlyConstant(*classes) && beside && isNearlyConstant(*beside),
            .likeNeighbour = beside && std::ranges::equal(classes->all, beside->all, {},
                                                          &LabelClass::name, &LabelClass::name)};
    }

    /// In a table of square pictures, many a pixel has just two values. The label is then the first
    /// or the last column, whichever looks less like a pixel.
    std::optional<int> pictureLabel() const {
        const auto isSquare = [](int pixels) {
            const int side = static_cast<int>(std::lround(std::sqrt(pixels)));
            return side >= 8 && side * side == pixels;
        };
        const int first = isSquare(last_) || !table_.isIdentifier(0) ? 0 : 1;
        if (!isSquare(std::max(0, last_ - first))) return std::nullopt;
        for (int column = first + 1; column < last_; ++column)
            if (!table_.isNumeric(column)) return std::nullopt;

        const PictureEnd front = describeEnd(first, first + 1);
        const PictureEnd back = describeEnd(last_, last_ - 1);
        const bool frontFits = isFree(first) && front.classes >= 2 && front.holdsChosenClasses;
        const bool backFits = isFree(last_) && back.classes >= 2 && back.holdsChosenClasses;
        if (!frontFits || !backFits) return frontFits ? first : last_;
        if (back.classes == 2 && !back.blank && !back.likeNeighbour) return last_;
        const auto pixelLikeness = [](const PictureEnd& end) {
            return std::tuple(end.blank, end.likeNeighbour, end.classes);
        };
        return pixelLikeness(front) < pixelLikeness(back) ? first : last_;
    }

    const Table& table_;
    const TableChoice& choice_;
    const Progress& progress_;
    int last_;
};

}  // namespace

int lastFilledColumn(const Table& table) {
    for (int column = table.columns() - 1; column > 0; --column) {
        if (table.profile(column).wellFilled) return column;
        if (table.name(column).empty()) continue;
        for (Count row = 0; row < table.rows(); ++row)
            if (!table.cell(row, column).empty()) return column;
    }
    return table.columns() - 1;
}

std::optional<int> firstOneHotColumn(const Table& table) {
    const auto holdsBits = [&](int column) {
        const ColumnProfile& profile = table.profile(column);
        return profile.numeric && profile.counts && profile.greatest == 1;
    };
    const int last = lastFilledColumn(table);
    // Without a measurement this is a truth table or a picture, where ones fall in any way.
    if (std::ranges::none_of(std::views::iota(0, last), [&](int column) {
            return table.isNumeric(column) && !table.isIdentifier(column) && !holdsBits(column) &&
                   table.profile(column).greatest != 0;
        }))
        return std::nullopt;
    std::vector<int> ones(std::min<Count>(table.rows(), 1000));
    for (int first = last; first > 0 && holdsBits(first); --first) {
        for (Count row = 0; row < std::ssize(ones); ++row) {
            const std::string_view cell = table.cell(row, first);
            const auto number = readNumber(cell);
            ones[row] += number ? number->value == 1 : readTruth(cell) == true;
        }
        // In a few rows, one column can be the opposite of another by chance.
        const bool enough = last - first >= 2 || (last > first && ones.size() >= 6);
        if (enough && std::ranges::count(ones, 1) == std::ssize(ones)) return first;
    }
    return std::nullopt;
}

FoundLabel findLabel(const Table& table, const TableChoice& choice, const Progress& progress) {
    return LabelFinder(table, choice, progress).find();
}

std::optional<Classes> twoClassesOf(const Table& table, int column, const Progress& progress) {
    // Few enough that a column of measurements is given up on after a few rows.
    constexpr int mostSpellings = 24;
    auto classes = classesOf(table, column, progress, mostSpellings);
    if (classes &&
        !hasTwoUsualClasses(withoutNotes(table, column, *classes), table.isNumeric(column)))
        classes.reset();
    return classes;
}

}  // namespace plab
