#include "core/formats/bracket_parser.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/formats/lines.h"
#include "core/formats/number.h"

namespace plab {
namespace {

bool isOneOf(char code, std::string_view set) {
    return set.contains(code);
}

bool isPythonName(std::string_view word) {
    return !word.empty() && !isDigit(word.front()) && !isOneOf(word.front(), "+-.");
}

/// Calls such as np.array, torch.tensor and np.float64, which stand for their first argument.
bool onlyWrapsArgument(std::string_view function) {
    const std::string name = folded(function.substr(function.rfind('.') + 1));
    const std::array<std::string_view, 10> starts{"array", "asarray", "matrix", "constant", "float",
                                                  "int",   "uint",    "str",    "bool",     "list"};
    return name == "mat" || name.ends_with("tensor") ||
           std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
}

/// The A of A(3, 3), or the x1 of x1(3, 3).
bool namesPoint(std::string_view word) {
    const bool capital = word.front() >= 'A' && word.front() <= 'Z';
    const bool ascii = static_cast<unsigned char>(word.front()) < 128;
    return !word.contains('.') && !onlyWrapsArgument(word) &&
           (capital || !ascii || isDigit(word.back()));
}

/// Whether `1,5, 2,5` or `1,5 2,5` could be two numbers with decimal commas as well as four.
bool mixesCommaUses(std::string_view inside) {
    int decimals = 0;
    while (!inside.empty()) {
        std::string_view word = takeWord(inside);
        if (word.ends_with(',')) word.remove_suffix(1);
        CellNumber number;
        if (readBare(word, number) && number.mark == ',') ++decimals;
    }
    return decimals >= 2;
}

void addItem(BracketItem& group, BracketItem item) {
    group.values += item.values;
    group.numbers += item.numbers;
    group.items.push_back(std::move(item));
}

class BracketParser {
public:
    BracketParser(std::string_view text, const Progress& progress)
        : text_(text), progress_(progress) {}

    BracketText parse() {
        while (position_ < text_.size()) {
            BracketItem statement{.line = line_, .bracket = '\n'};
            const std::size_t start = position_;
            assigning_ = false;
            skipPrompt();
            readItems(statement, 0);
            statement.text = text_.substr(start, position_ - start);
            if (statement.values > 0) result_.statements.push_back(std::move(statement));
        }
        return std::move(result_);
    }

private:
    static constexpr int deepest = 20;

    char peek(std::size_t ahead = 0) const {
        return position_ + ahead < text_.size() ? text_[position_ + ahead] : '\0';
    }

    bool skip(std::string_view expected) {
        if (!text_.substr(position_).starts_with(expected)) return false;
        position_ += expected.size();
        return true;
    }

    void skipUpTo(std::string_view stops) {
        position_ = std::min(text_.find_first_of(stops, position_), text_.size());
    }

    void fail(Fault fault) {
        if (!result_.fault) result_.fault = std::move(fault);
    }

    /// What Python's console and notebooks put at the start of a line.
    void skipPrompt() {
        if (skip("In [") || skip("Out[")) skipUpTo(":\n");
        if (!skip(">>>") && peek(4) != '\n' && peek(4) != '\0') skip("... ");
    }

    /// Reads up to the closing bracket or, outside brackets, past the end of the line.
    void readItems(BracketItem& group, int depth, bool decimalCommas = false) {
        std::string_view name;
        // MATLAB ends each row of a matrix with a semicolon.
        std::vector<BracketItem> rows;
        const auto endRow = [&] {
            if (group.items.empty()) return;
            BracketItem& row =
                rows.emplace_back(BracketItem{.line = group.items.front().line, .bracket = '['});
            for (BracketItem& item : std::exchange(group.items, {})) addItem(row, std::move(item));
        };
        while (position_ < text_.size() && !(depth > 0 && isOneOf(peek(), ")]}"))) {
            if (skip("\n")) {
                if (depth == 1 && endsMatlabRow(group)) endRow();
                if (++line_ % 1024 == 0)
                    progress_.report(static_cast<double>(position_) / text_.size());
                if (depth == 0) break;
                skipPrompt();
            } else if (peek() == '#' || skip("//") || startsMatlabComment(group)) {
                skipUpTo("\n");
            } else if (skip("->") || skip("=>") || skip("→")) {
                continue;
            } else if (skip("=")) {
                assigning_ = true;
                name = takeName(group);
            } else if (group.bracket == '[' && skip(";")) {
                endRow();
            } else if (isOneOf(peek(), " \t,;:|\\)]}") || startsQuotedGroup()) {
                ++position_;
            } else {
                BracketItem item = readItem(depth, decimalCommas);
                item.name = std::exchange(name, {});
                // The keys of a dictionary could come in any order, or name whole columns.
                if (group.bracket == '{' && !item.bracket && peek() == ':')
                    fail(unreadableBrackets(line_));
                if (item.values > 0 || !item.closed) addItem(group, std::move(item));
            }
        }
        if (rows.empty()) return;
        endRow();
        group.items = std::move(rows);
    }

    /// Whether the line that has just ended has a value last, with no comma. NumPy breaks a long
    /// list of labels in the same way, but that has no name and comes after its rows.
    bool endsMatlabRow(const BracketItem& group) const {
        if (group.bracket != '[' || group.items.empty() || group.items.back().bracket) return false;
        const std::string_view last = group.items.back().text;
        const std::string_view after(last.data() + last.size(), text_.data() + position_);
        return !after.substr(0, after.find('#')).contains(',') &&
               (assigning_ || result_.statements.empty() || result_.statements.back().numbers == 0);
    }

    /// Before a number, the sign could be Python's remainder.
    bool startsMatlabComment(const BracketItem& group) const {
        if (peek() != '%' || group.bracket != '\n') return false;
        const std::size_t next = text_.find_first_not_of("% ", position_);
        return next == std::string_view::npos || !isDigit(text_[next]);
    }

    static std::string_view takeName(BracketItem& group) {
        if (group.items.empty()) return {};
        const BracketItem& last = group.items.back();
        if (last.bracket || !isPythonName(last.text)) return {};
        const std::string_view name = last.text;
        group.values -= 1;
        group.numbers -= last.numbers;
        group.items.pop_back();
        return name;
    }

    /// A CSV file puts quotes round a point, because of its comma.
    bool startsQuotedGroup() const { return peek() == '"' && isOneOf(peek(1), "(["); }

    BracketItem readItem(int depth, bool decimalCommas) {
        if (isOneOf(peek(), "([{")) return readGroup(depth);
        const char* const start = text_.data() + position_;
        const std::string_view text = readValue(decimalCommas);
        const bool quoted = text.data() != start;
        if (text == "..." || text == "…") fail(Fault(FaultCode::Shortened, line_));
        if (peek() == '(' && isPythonName(text) && !quoted && !namesPoint(text))
            return readCall(text, depth);
        const bool number = readNumber(text) || readTruth(text);
        return {
            .text = text, .line = line_, .quoted = quoted, .values = 1, .numbers = number ? 1 : 0};
    }

    BracketItem readCall(std::string_view function, int depth) {
        BracketItem call = readGroup(depth);
        if (!onlyWrapsArgument(function)) {
            // What any other call returns is not what its arguments say.
            if (call.numbers >= 2 || (depth > 0 && function.contains('.')))
                fail(Fault(FaultCode::Expression, call.line));
            if (call.numbers >= 2) return call;
            return {.text = function, .line = call.line, .values = 1};
        }
        if (call.items.empty()) return call;
        // Only an option or a type may follow, such as dtype=float.
        for (const BracketItem& extra : std::span(call.items).subspan(1))
            if (extra.name.empty() &&
                (extra.bracket || !isAsciiLetter(extra.text.empty() ? ' ' : extra.text.front())))
                fail(Fault(FaultCode::Expression, extra.line));
        return std::move(call.items.front());
    }

    std::string_view readValue(bool decimalCommas) {
        const std::size_t start = position_++;
        if (const char quote = text_[start]; quote == '"' || quote == '\'') {
            while (peek() != quote && peek() != '\n' && position_ < text_.size()) ++position_;
            if (skip({&quote, 1})) return text_.substr(start + 1, position_ - start - 2);
            position_ = start + 1;
        }
        for (; position_ < text_.size(); ++position_) {
            const bool betweenDigits = isDigit(text_[position_ - 1]) && isDigit(peek(1));
            if (betweenDigits && (peek() == ':' || (peek() == ',' && decimalCommas))) continue;
            if (isOneOf(peek(), " \t\n,;:|=()[]{}")) break;
        }
        return text_.substr(start, position_ - start);
    }

    BracketItem readGroup(int depth) {
        const std::size_t start = position_;
        BracketItem group{.line = line_, .bracket = text_[position_++]};
        bool decimalCommas = false;
        if (group.bracket == '(') {
            const std::string_view rest = text_.substr(position_);
            const std::string_view inside = rest.substr(0, rest.find_first_of("()[]{}\n"));
            // Where the comma is the decimal mark, a point is written (1,5; 2,5).
            decimalCommas = inside.find(';') != std::string_view::npos;
            if (!decimalCommas && mixesCommaUses(inside)) fail(unreadableBrackets(line_));
        }
        if (depth < deepest) readItems(group, depth + 1, decimalCommas);
        const char closing = group.bracket == '(' ? ')' : group.bracket == '[' ? ']' : '}';
        group.closed = peek() == closing;
        if (!group.closed) fail(unreadableBrackets(group.line));
        // MATLAB's rows have no brackets of their own, and are no lists if the matrix never ends.
        for (BracketItem& row : group.items)
            if (row.bracket && row.text.empty()) row.closed = group.closed;
        if (isOneOf(peek(), ")]}")) ++position_;
        group.text = text_.substr(start, position_ - start);
        if (start > 0 && text_[start - 1] == '"') skip("\"");
        skipMethods(group);
        return group;
    }

    /// `.T` and `.reshape(…)` do no harm to a list of labels, but would rearrange a table.
    void skipMethods(const BracketItem& group) {
        while (peek() == '.' && isAsciiLetter(peek(1))) {
            const std::size_t start = ++position_;
            while (isAsciiLetter(peek())) ++position_;
            const std::string_view method = text_.substr(start, position_ - start);
            if (peek() == '(') {
                skipUpTo(")\n");
                skip(")");
            }
            const BracketItem* inner = &group;
            while (inner->items.size() == 1) inner = &inner->items.front();
            const bool isTable = std::ranges::any_of(inner->items, &BracketItem::holdsSeveral);
            const std::array conversions{"astype", "float", "double", "long", "tolist"};
            const std::array reshapings{"T", "reshape", "ravel", "flatten", "view", "unsqueeze"};
            if (!std::ranges::contains(conversions, method) &&
                (isTable || !std::ranges::contains(reshapings, method)) && group.numbers >= 2)
                fail(Fault(FaultCode::Expression, line_));
        }
    }

    std::string_view text_;
    const Progress& progress_;
    std::size_t position_ = 0;
    Count line_ = 1;
    /// The statement has had an equals sign.
    bool assigning_ = false;
    BracketText result_;
};

}  // namespace

std::string withPlainPunctuation(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, char>, 8> replacements{{{"\r\n", '\n'},
                                                                             {"\r", '\n'},
                                                                             {"\u00a0", ' '},
                                                                             {"（", '('},
                                                                             {"）", ')'},
                                                                             {"，", ','},
                                                                             {"：", ':'},
                                                                             {"；", ';'}}};
    std::string plain;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(
            replacements, [&](const auto& each) { return text.starts_with(each.first); });
        const bool replaced = found != replacements.end();
        plain += replaced ? found->second : text.front();
        text.remove_prefix(replaced ? found->first.size() : 1);
    }
    return plain;
}

BracketText parseBrackets(std::string_view text, const Progress& progress) {
    return BracketParser(text, progress).parse();
}

Fault unreadableBrackets(Count line) {
    return Fault(FaultCode::UnreadableLine, line, {"(3, 3) +1", "[3, 3, 1],"});
}

}  // namespace plab
