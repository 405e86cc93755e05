#include <algorithm>

#include "core/formats/bracket_parser.h"
#include "core/formats/number.h"
#include "core/formats/text_formats.h"

namespace plab {
namespace {

/// How many numbers stand in lists or points.
int numbersInLists(const BracketItem& item) {
    // Round brackets that span lines around no other brackets are more likely two stray ones.
    const bool stray = item.bracket == '(' && item.text.contains('\n') &&
                       std::ranges::none_of(item.items, &BracketItem::holdsSeveral);
    if (item.bracket != '\n' && item.closed && !stray && item.numbers >= 2) return item.numbers;
    int numbers = 0;
    for (const BracketItem& inner : item.items) numbers += numbersInLists(inner);
    return numbers;
}

/// Whether the line's `(1,5)` is an accountant's −1.5 in a cell of its own, and not a point.
bool isBracketedNegative(const BracketItem& group, const BracketItem& statement) {
    const auto number = group.bracket == '(' ? readNumber(group.text) : std::nullopt;
    if (!number) return false;
    const std::string_view line = statement.text;
    const std::size_t start = group.text.data() - line.data();
    const std::string_view before = line.substr(0, start);
    const std::string_view after = line.substr(start + group.text.size());
    const auto isDivider = [](char code) { return code == '|' || code == '\t' || code == '"'; };
    const std::size_t left = before.find_last_not_of(' ');
    const std::size_t right = after.find_first_not_of(" \n");
    const char previous = left == std::string_view::npos ? '\0' : before[left];
    const char next = right == std::string_view::npos ? '\0' : after[right];

    if (previous == ',' || next == ',') return false;
    // A semicolon can also end one point's label, as in `(3,3) +1; (1,1) -1`.
    if (previous == ';' || next == ';') return !isDigit(next) && next != '+' && next != '-';
    const bool onlyLabelBeside = statement.numbers - group.numbers <= 1;
    if (isDivider(previous) || isDivider(next)) {
        const bool groupsThousands =
            number->ambiguous || number->mark == '.' || group.text.find('.') < group.text.find(',');
        return !onlyLabelBeside || groupsThousands;
    }
    // Between spaces, only another decimal comma speaks for a negative number.
    return std::ranges::any_of(statement.items, [&](const BracketItem& value) {
        const std::size_t end = value.text.data() + value.text.size() - line.data();
        return !value.bracket && value.numbers > 0 && end + 1 < line.size() && line[end] == ',' &&
               isDigit(line[end + 1]);
    });
}

}  // namespace

bool isBracketRows(std::string_view opening) {
    const auto holds = [&](std::string_view text) { return opening.contains(text); };
    if (!holds("(") && !holds("[") && !holds("{") && !holds("（")) return false;

    const std::string text = withPlainPunctuation(opening);
    Count numbers = 0;
    Count listed = 0;
    // Lines with a list, less lines of numbers alone. A header can have brackets too.
    Count lead = 0;
    for (const BracketItem& statement : parseBrackets(text).statements) {
        int listedHere = 0;
        for (const BracketItem& item : statement.items) {
            if (item.numbers >= 2 && isBracketedNegative(item, statement)) return false;
            listedHere += numbersInLists(item);
        }
        listed += listedHere;
        const bool plainRow =
            listedHere == 0 && statement.numbers >= 2 && statement.numbers == statement.values;
        // A delimited row with no point in it shows that the brackets elsewhere are negatives.
        if (plainRow && statement.text.find_first_of(";\t") != std::string_view::npos) return false;
        if (!plainRow) numbers += statement.numbers;
        lead += listedHere > 0 ? 1 : plainRow ? -1 : 0;
    }
    return lead > 0 && 2 * listed >= numbers;
}

}  // namespace plab
