#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/formats/bracket_parser.h"
#include "core/formats/delimiter.h"
#include "core/formats/number.h"
#include "core/formats/text_formats.h"

namespace plab {
namespace {

/// Parsed brackets take up to fifty times the memory of their text.
constexpr Count maxBracketBytes = Count{16} << 20;

using BracketItems = std::span<const BracketItem>;

struct BracketRow {
    Count line = 0;
    std::vector<std::string> cells;
    int numbers = 0;
    /// Whether a value stands before the point, and after it, as the label does in `(3,3) +1`.
    bool valueBefore = false;
    bool valueAfter = false;
};

void appendValues(const BracketItem& item, BracketRow& row) {
    if (!item.bracket) {
        row.cells.emplace_back(item.text);
        row.numbers += item.numbers;
    }
    // Two lists in one row could be two points as well as one long one.
    if (std::ranges::count_if(item.items, &BracketItem::holdsSeveral) > 1)
        throw unreadableBrackets(item.line);
    for (const BracketItem& inner : item.items) appendValues(inner, row);
}

/// The group itself, or what it holds if that is only another group.
const BracketItem& innermost(const BracketItem& group) {
    const BracketItem* inner = &group;
    while (inner->items.size() == 1 && inner->items.front().bracket) inner = &inner->items.front();
    return *inner;
}

bool isListOfRows(const BracketItem& item) {
    return std::ranges::count_if(innermost(item).items, &BracketItem::holdsSeveral) >= 2;
}

/// The statement's one group of several values, if no number stands beside it.
const BracketItem* soleGroup(const BracketItem& statement) {
    if (std::ranges::count_if(statement.items, &BracketItem::holdsSeveral) != 1) return nullptr;
    const auto group = std::ranges::find_if(statement.items, &BracketItem::holdsSeveral);
    return group->numbers == statement.numbers ? &*group : nullptr;
}

/// Makes one row of each point and the values beside it: `(3,3) +1, (1,1) -1` is two rows.
void appendRows(BracketItems items, std::vector<BracketRow>& rows) {
    const auto points = std::ranges::count_if(items, &BracketItem::holdsSeveral);
    const std::size_t itemsPerRow = items.size() / points;
    while (!items.empty()) {
        const BracketItems own = items.first(std::min(itemsPerRow, items.size()));
        items = items.subspan(own.size());
        if (std::ranges::count_if(own, &BracketItem::holdsSeveral) != 1)
            throw unreadableBrackets(own.front().line);
        const BracketItems parts = own.size() == 1 ? innermost(own.front()).items : own;
        const bool hasPoint = std::ranges::any_of(parts, &BracketItem::holdsSeveral);
        BracketRow row{.line = own.front().line,
                       .valueBefore = hasPoint && !parts.front().holdsSeveral(),
                       .valueAfter = hasPoint && !parts.back().holdsSeveral()};
        for (const BracketItem& item : own) appendValues(item, row);
        rows.push_back(std::move(row));
    }
}

bool namesLabelList(std::string_view name) {
    const std::string title = folded(name);
    const std::array<std::string_view, 5> starts{"y_", "label", "target", "class", "output"};
    return title == "y" || title == "t" || title == "d" ||
           std::ranges::any_of(starts, [&](auto start) { return title.starts_with(start); });
}

/// Joins `X = [[…], …]` and `y = […]`, or one named list for each column. The label comes last.
std::optional<FileCells> joinLists(std::vector<const BracketItem*> lists) {
    if (lists.size() < 2 || std::ranges::contains(lists, nullptr)) return std::nullopt;
    const auto tables =
        std::ranges::count_if(lists, [](auto* list) { return isListOfRows(*list); });
    const auto isLabel = [&](const BracketItem* list) {
        return tables == 0 ? namesLabelList(list->name) : !isListOfRows(*list);
    };
    const auto label = std::ranges::find_last_if(lists, isLabel).begin();
    if (label == lists.end() || tables > 1) return std::nullopt;
    if (tables == 1 && lists.size() > 2) throw unreadableBrackets(lists[2]->line);
    std::rotate(label, label + 1, lists.end());

    const BracketItems first = innermost(*lists.front()).items;
    FileCells file{.names = std::vector<std::string>(), .decimalPoints = true};
    for (const BracketItem* list : lists) {
        if (innermost(*list).items.size() != first.size())
            throw Fault(FaultCode::UnequalLists, list->line);
        const int width = innermost(*list).items.front().values;
        file.names->insert(file.names->end(), width, std::string(width == 1 ? list->name : ""));
    }
    file.labelColumn = static_cast<int>(file.names->size()) - 1;
    file.declaresTypes = tables == 1;
    for (std::size_t index = 0; index < first.size(); ++index) {
        BracketRow row;
        for (const BracketItem* list : lists) appendValues(innermost(*list).items[index], row);
        if (row.cells.size() != file.names->size()) throw unreadableBrackets(first[index].line);
        file.cells.addRow(first[index].line, row.cells);
    }
    return file;
}

/// In `1. (3,3) +1`, the first value only numbers the row.
void dropRowNumbers(std::vector<BracketRow>& rows) {
    std::optional<double> previous;
    for (const BracketRow& row : rows) {
        const auto number = readNumber(row.cells.front());
        if (!row.valueBefore || !row.valueAfter || !number) return;
        if (previous && number->value != *previous + 1) return;
        previous = number->value;
    }
    for (BracketRow& row : rows) row.cells.erase(row.cells.begin());
}

/// The value beside the point, unless it comes first and differs in every row, as a name does.
std::optional<int> labelBesidePoint(const std::vector<BracketRow>& rows) {
    if (rows.back().valueAfter) return static_cast<int>(rows.back().cells.size()) - 1;
    if (!rows.back().valueBefore) return std::nullopt;
    std::set<std::string_view> values;
    for (const BracketRow& row : rows) values.insert(row.cells.front());
    if (values.size() > 2 && values.size() == rows.size()) return std::nullopt;
    return 0;
}

/// `notes` are the statements that hold no point: a header, a title, or lines of code.
FileCells cellsOfRows(std::vector<BracketRow> rows, BracketItems notes) {
    dropRowNumbers(rows);
    std::map<int, Count> widths;
    for (const BracketRow& row : rows) ++widths[static_cast<int>(row.cells.size())];
    const int width = commonestWidth(widths);
    for (const BracketRow& row : rows)
        if (std::ssize(row.cells) != width) throw unreadableBrackets(row.line);

    FileCells file{.labelColumn = labelBesidePoint(rows), .decimalPoints = true};
    const Count firstLine = rows.front().line;
    BracketRow header;
    for (const BracketItem& note : notes) {
        // Numbers alone are a row that has lost its brackets.
        if (note.numbers >= 2 && note.numbers == note.values) throw unreadableBrackets(note.line);
        if (note.line > firstLine) {
            if (note.numbers > 0) rows.push_back({note.line, {std::string(note.items[0].text)}});
        } else if (note.values == width && note.numbers == 0 && !note.text.starts_with("import ")) {
            header = {note.line};
            for (const BracketItem& item : note.items) appendValues(item, header);
        }
    }
    file.cells.addRow(header.line, header.cells);
    std::ranges::stable_sort(rows, {}, &BracketRow::line);
    for (const BracketRow& row : rows) file.cells.addRow(row.line, row.cells);
    return file;
}

bool holdsRows(const BracketItem& statement) {
    return std::ranges::any_of(statement.items, [](const BracketItem& item) {
        return item.holdsSeveral() &&
               (item.numbers > 0 || item.bracket == '[' || !item.name.empty());
    });
}

/// A number, a quoted text, a word such as Iris-setosa, or a sign.
bool isPlainValue(const BracketItem& value) {
    const std::string_view text = value.text;
    if (value.quoted || value.numbers > 0 || text == "+" || text == "-" || isMissing(text))
        return true;
    const bool startsAsNumber = isDigit(text.front()) || text.find_first_of("+-.") == 0;
    return text.find_first_of("*/^%@<>&~!'\":+") == std::string_view::npos && text != "for" &&
           !(startsAsNumber && text.contains('-'));
}

/// Throws a Fault for anything in a group that works on values, and is not one.
void requirePlainValues(const BracketItem& group) {
    for (const BracketItem& item : group.items) {
        requirePlainValues(item);
        if (item.bracket) continue;
        // A sign is a label at the end of a row, or beside a point. Elsewhere it adds or subtracts.
        const bool inside = &item != &group.items.front() && &item != &group.items.back();
        const bool operates = !item.quoted && (item.text == "+" || item.text == "-") && inside &&
                              (&item - 1)->bracket != '(' && (&item + 1)->bracket != '(';
        if (!isPlainValue(item) || operates) throw Fault(FaultCode::Expression, item.line);
    }
}

/// A statement that gives a whole list: only words may come before it, and nothing after it.
void requireOnlyList(const BracketItem& statement) {
    for (const BracketItem& item : statement.items) {
        const bool isWord =
            !item.bracket && item.text.find_first_of("+-") != 0 && item.name.empty();
        if (&item == &statement.items.back() ? !item.holdsSeveral() : !isWord && !item.bracket)
            throw Fault(FaultCode::Expression, item.line);
    }
}

/// A line of code beside the lists may not change them, nor make labels that they lack.
void refuseChanges(BracketItems notes, const std::vector<const BracketItem*>& lists) {
    for (const BracketItem& note : notes) {
        const std::string_view line = trimmed(note.text.substr(0, note.text.find('#')));
        const std::size_t end = std::min(line.find_first_of(" \t\n.[(=+-*/<"), line.size());
        const std::string_view name = line.substr(0, end);
        const bool isData =
            namesLabelList(name) ||
            (!name.empty() && std::ranges::contains(lists, name, &BracketItem::name));
        if ((isData && line.find_first_of("=(") != std::string_view::npos) ||
            line.contains("shuffle("))
            throw Fault(FaultCode::Expression, note.line);
    }
}

}  // namespace

FileCells readBracketRows(std::string_view text, const Progress& progress) {
    if (std::ssize(text) > maxBracketBytes) throw Fault(FaultCode::FileTooLarge, maxBracketBytes);
    const std::string plain = withPlainPunctuation(text);
    BracketText parsed = parseBrackets(plain, progress);
    if (parsed.fault) throw Fault(*parsed.fault);
    std::vector<BracketItem> data;
    std::vector<BracketItem> notes;
    for (BracketItem& statement : parsed.statements)
        (holdsRows(statement) ? data : notes).push_back(std::move(statement));
    if (data.empty()) throw Fault(FaultCode::NotATable);

    std::vector<const BracketItem*> groups;
    groups.reserve(data.size());
    for (const BracketItem& statement : data) {
        requirePlainValues(statement);
        groups.push_back(soleGroup(statement));
    }
    const auto requireWholeLists = [&] {
        std::ranges::for_each(data, requireOnlyList);
        refuseChanges(notes, groups);
    };
    if (auto joined = joinLists(groups)) {
        requireWholeLists();
        return std::move(*joined);
    }

    std::vector<BracketRow> rows;
    if (groups.size() == 1 && groups[0] && isListOfRows(*groups[0])) {
        requireWholeLists();
        appendRows(innermost(*groups[0]).items, rows);
        // Outside one whole list, the other lines are code.
        return cellsOfRows(std::move(rows), {});
    }
    for (std::size_t index = 0; index < data.size(); ++index) {
        // Lists with names of their own could be columns as well as rows.
        const BracketItem* group = groups[index];
        if (index > 0 && group && group->bracket == '[' && !group->name.empty() &&
            data[index].items.size() == 1)
            throw unreadableBrackets(group->line);
        appendRows(data[index].items, rows);
    }
    return cellsOfRows(std::move(rows), notes);
}

}  // namespace plab
