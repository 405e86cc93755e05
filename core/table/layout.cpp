#include "core/table/layout.h"

#include <algorithm>
#include <set>

#include "core/formats/delimiter.h"
#include "core/table/column_profile.h"

namespace plab {
namespace {

/// What one row holds.
struct RowFacts {
    int filled = 0;
    /// These two count only cells in numeric columns, where a header differs from the data.
    int numbers = 0;
    int words = 0;
};

class LayoutFinder {
public:
    explicit LayoutFinder(const Cells& cells)
        : cells_(cells), rows_(std::min(cells.rows(), openingRows)) {
        std::map<int, Count> widths;
        std::map<int, Count> extents;
        std::map<int, Count> fills;
        for (Count row = 0; row < rows_; ++row) {
            while (std::ssize(profiles_) < cells.extent(row))
                profiles_.push_back(profileColumn(cells, static_cast<int>(profiles_.size()), 0));
            facts_.push_back(factsOf(row));
            if (facts_[row].filled < 2) continue;
            ++widths[cells.width(row)];
            ++extents[cells.extent(row)];
            ++fills[facts_[row].filled];
        }
        usualWidth_ = commonestWidth(widths);
        usualExtent_ = commonestWidth(extents);
        usualFill_ = commonestWidth(fills);
    }

    Layout find() const {
        Layout layout;
        if (const auto header = findHeader()) {
            layout = {*header + 1, true, namesIn(*header)};
            layout.hasRowNames = std::ssize(layout.names) + 1 == usualExtent_ &&
                                 holdsRowNames(layout.firstRow, layout.names.size());
            if (layout.hasRowNames) layout.names.emplace(layout.names.begin());
        } else {
            while (layout.firstRow < rows_ && isTitle(layout.firstRow)) ++layout.firstRow;
            layout.names.resize(usualWidth_);
        }
        return layout;
    }

private:
    RowFacts factsOf(Count row) const {
        RowFacts facts;
        for (int column = 0, end = cells_.extent(row); column < end; ++column) {
            const std::string_view cell = cells_.at(row, column);
            if (!cell.empty()) ++facts.filled;
            if (!profiles_[column].numeric) continue;
            const auto number = readNumber(cell);
            if (number ? profiles_[column].accepts(*number)
                       : profiles_[column].truths && readTruth(cell))
                ++facts.numbers;
            else if (!isMissing(cell))
                ++facts.words;
        }
        return facts;
    }

    /// Of the rows above the data that could be a header, the last with the most names.
    std::optional<Count> findHeader() const {
        const bool anyNumbers = std::ranges::any_of(profiles_, &ColumnProfile::numeric);
        std::optional<Count> header;
        int mostNames = 0;
        for (Count row = 0; row < rows_; ++row) {
            const RowFacts& facts = facts_[row];
            if (facts.filled < 2 || 2 * facts.filled < usualFill_) continue;
            if (!anyNumbers) return repeatsBelow(row) ? std::nullopt : std::optional(row);
            const bool wordy = facts.words > facts.numbers &&
                               !((header || facts.numbers > 0) && sharesCellWithData(row));
            if (wordy || (!header && namesColumnsByNumber(row))) {
                const std::vector<std::string> names = namesIn(row);
                if (!fitsAsHeader(row, names)) continue;
                std::set<std::string> distinct(names.begin(), names.end());
                distinct.erase("");
                const int count = std::min(static_cast<int>(distinct.size()), usualFill_);
                if (count >= mostNames) header = row;
                mostNames = std::max(mostNames, count);
            } else if (facts.words == 0 && (header || facts.filled >= usualFill_)) {
                break;
            }
        }
        return header;
    }

    /// Between spaces, any sentence splits into cells.
    bool fitsAsHeader(Count row, const std::vector<std::string>& names) const {
        const Count spare = usualWidth_ - std::ssize(names);
        return cells_.delimiter() != Cells::spaces || spare == 0 ||
               (spare == 1 && holdsRowNames(row + 1, names.size()));
    }

    bool isTitle(Count row) const {
        const RowFacts& facts = facts_[row];
        if (cells_.width(row) != usualWidth_ && facts.words > 0) return true;
        const bool loneText = facts.filled == 1 && !isMissing(cells_.at(row, 0));
        return facts.numbers == 0 && (facts.words > 0 || loneText) && !sharesCellWithData(row);
    }

    /// The different values that the rows of data below `row` have in a column.
    std::set<std::string_view> valuesBelow(Count row, int column) const {
        std::set<std::string_view> values;
        for (Count below = row + 1; below < rows_; ++below)
            if (facts_[below].words == 0) values.insert(cells_.at(below, column));
        values.erase("");
        return values;
    }

    bool sharesCellWithData(Count row) const {
        for (int column = 0, end = cells_.extent(row); column < end; ++column)
            if (valuesBelow(row, column).contains(cells_.at(row, column))) return true;
        return false;
    }

    /// Whether every cell of the row comes again in its column, as in a table of yes and no.
    bool repeatsBelow(Count row) const {
        int repeated = 0;
        for (int column = 0, end = cells_.extent(row); column < end; ++column)
            repeated += valuesBelow(row, column).contains(cells_.at(row, column)) ? 1 : 0;
        return repeated == facts_[row].filled;
    }

    /// pandas names columns 0, 1, 2, and people name them by year. A row of data can count up too,
    /// but then it ends in a label that other rows have.
    bool namesColumnsByNumber(Count row) const {
        std::vector<double> numbers;
        const int last = cells_.extent(row) - 1;
        bool decimalsBelow = false;
        for (int column = 0; column <= last; ++column) {
            const auto number = readNumber(cells_.at(row, column));
            if (!number) continue;
            if (number->mark || (!numbers.empty() && number->value != numbers.back() + 1))
                return false;
            numbers.push_back(number->value);
            decimalsBelow |= profiles_[column].marks.point || profiles_[column].marks.comma;
        }
        if (numbers.size() < 2) return false;
        // No row of data counts up for so long. Pixels are numbered like this.
        if (numbers.size() >= 32 && numbers.front() <= 1) return true;
        const bool years = numbers.front() >= 1900 && numbers.back() <= 2100;
        if (numbers.front() != 0 && !years) return false;

        const std::set<std::string_view> labels = valuesBelow(row, last);
        if (!labels.contains(cells_.at(row, last))) return labels.size() >= 2;
        return decimalsBelow && std::ssize(numbers) == facts_[row].filled && labels.size() > 2;
    }

    std::vector<std::string> namesIn(Count row) const {
        std::vector<std::string> names;
        names.reserve(cells_.width(row));
        for (int column = 0; column < cells_.width(row); ++column)
            names.emplace_back(cells_.at(row, column));
        // NumPy writes its header as a comment.
        if (names[0].starts_with("# ")) names[0].erase(0, 2);
        if (names[0] == "#" && cells_.delimiter() == Cells::spaces &&
            std::ssize(names) > usualWidth_)
            names.erase(names.begin());
        return names;
    }

    /// Otherwise a short header means that the rows have a cell too many.
    bool holdsRowNames(Count firstRow, std::size_t namedColumns) const {
        std::set<std::string_view> seen;
        double previous = -1;
        for (Count row = firstRow; row < rows_; ++row) {
            if (!seen.insert(cells_.at(row, 0)).second) return false;
            const auto number = readNumber(cells_.at(row, 0));
            if (!number) continue;
            if (number->mark || number->value < 0) return false;
            if (namedColumns < 3 && number->value <= previous) return false;
            previous = number->value;
        }
        return true;
    }

    const Cells& cells_;
    Count rows_;
    std::vector<ColumnProfile> profiles_;
    std::vector<RowFacts> facts_;
    int usualWidth_ = 0;
    int usualExtent_ = 0;
    int usualFill_ = 0;
};

}  // namespace

Layout findLayout(const Cells& cells) {
    return LayoutFinder(cells).find();
}

}  // namespace plab
