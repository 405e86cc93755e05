#include "core/table/identifiers.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "core/formats/lines.h"
#include "core/table/table.h"

namespace plab {
namespace {

/// What a column's name suggests. Its values then decide.
enum class NameKind {
    Other,
    /// x, y or x1: a feature, even if it happens to count 1, 2, 3.
    Variable,
    /// id or index: whole numbers in any order, since sorting and filtering shuffle them.
    Index,
    /// № or row: rising whole numbers.
    RowNumber,
    /// User ID or Product Code: whole numbers other than a flag's 0 and 1.
    Code,
    /// phone or ticket: long whole numbers, since short ones could be counts or prices.
    LongCode,
    Date,
    /// day: a date if it is a spreadsheet's count of days since 1900.
    Day,
};

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::contains(words, word);
}

/// The folded words of `User ID`, `user_id` or `userId`.
std::vector<std::string> wordsOfName(std::string_view name) {
    std::string spaced;
    char previous = ' ';
    for (const char code : name) {
        const bool newWord = previous >= 'a' && previous <= 'z' && code >= 'A' && code <= 'Z';
        if (newWord || code == '#') spaced += ' ';
        spaced += !std::string_view("_-.:()").contains(code) ? code : ' ';
        previous = code;
    }
    spaced = folded(spaced);
    std::vector<std::string> words;
    for (std::string_view rest = spaced; !rest.empty();) words.emplace_back(takeWord(rest));
    return words;
}

bool namesCode(const std::vector<std::string>& words) {
    std::string_view thing = words.size() > 1 ? words[words.size() - 2] : std::string_view();
    std::string_view last = words.back();
    // Run together, as in userid.
    for (const std::string_view ending : {"id", "no", "code"})
        if (words.size() == 1 && words[0].ends_with(ending)) {
            thing = last.substr(0, last.size() - ending.size());
            last = ending;
        }
    const bool numbered = isAmong(
        thing, {"account",     "bar",      "card",    "case",    "client",  "code",    "customer",
                "emp",         "employee", "invoice", "item",    "member",  "order",   "passenger",
                "patient",     "phone",    "post",    "product", "record",  "roll",    "row",
                "sample",      "serial",   "sl",      "sr",      "student", "subject", "ticket",
                "transaction", "user",     "zip"});
    if (numbered && isAmong(last, {"id", "no", "nr", "num", "number", "#", "code"})) return true;
    for (const std::string_view ending : {"编号", "学号", "代码", "邮编"})
        if (last.ends_with(ending)) return true;
    return isAmong(words.front(), {"id", "код", "ід"}) ||
           isAmong(words.back(), {"id", "uid", "code", "sku", "isbn", "ssn", "код"});
}

NameKind kindOfName(const std::string& name) {
    const std::string title = folded(name);
    const std::vector<std::string> words = wordsOfName(name);
    if (title == "#") return NameKind::RowNumber;
    if (words.empty()) return NameKind::Other;
    const std::string& first = words.front();
    const bool numberedX = first.size() > 1 && first[0] == 'x' &&
                           std::ranges::all_of(std::string_view(first).substr(1), isDigit);
    if (title == "x" || title == "y" || numberedX) return NameKind::Variable;
    if (title.starts_with("unnamed: 0") || title == "id" || title == "index")
        return NameKind::Index;
    if (isAmong(title, {"n", "no", "no.", "nr", "nr.", "num", "number", "idx", "row", "obs",
                        "rownames", "row.names", "no з/п", "no п/п", "номер", "序号", "s.no"}))
        return NameKind::RowNumber;
    if (namesCode(words)) return NameKind::Code;
    if (isAmong(title, {"zip", "phone", "telephone", "tel", "mobile", "ticket", "account", "serial",
                        "invoice", "passport", "телефон", "індекс", "电话"}))
        return NameKind::LongCode;
    const std::initializer_list<std::string_view> dates{"date", "datetime", "dob", "datum", "дата"};
    if (isAmong(first, dates) || isAmong(words.back(), dates) || title.ends_with("日期"))
        return NameKind::Date;
    return isAmong(title, {"day", "день"}) ? NameKind::Day : NameKind::Other;
}

/// Whether the whole column rises. With `byOne`, it must count up by one from 0 or 1.
bool countsUp(const Table& table, int column, bool byOne) {
    std::optional<std::pair<Count, double>> previous;
    for (Count row = 0; row < table.rows(); ++row) {
        const auto number = readNumber(table.cell(row, column));
        if (!number) continue;
        const double value = number->value;
        if (value < 0 || value != std::floor(value)) return false;
        if (previous && value <= previous->second) return false;
        // An unreadable cell in between may or may not have taken a number.
        const double most = previous ? previous->second + (row - previous->first) : row + 1;
        if (byOne && value > most) return false;
        previous = {row, value};
    }
    return true;
}

/// With no name to go by, 1, 2, 3 is a feature unless it is long and two others remain.
bool canSpareFirstColumn(const Table& table) {
    int numeric = 0;
    for (int column = 0; column + 1 < table.columns(); ++column)
        numeric += table.isNumeric(column) ? 1 : 0;
    return numeric > 2 && table.rows() >= 4;
}

}  // namespace

bool holdsIdentifiers(const Table& table, int column) {
    const ColumnProfile& profile = table.profile(column);
    const NameKind kind = kindOfName(table.name(column));
    if (kind == NameKind::Variable || profile.truths) return false;
    if (profile.codes) return true;
    const bool flag = profile.counts && profile.greatest <= 1 && table.rows() > 2;
    if (kind == NameKind::Date) return !flag;
    if (!profile.counts) return false;
    // pandas and R leave their index without a name.
    if (kind == NameKind::Index || (column == 0 && table.hasHeader() && table.name(0).empty()))
        return true;
    if (kind == NameKind::Code) return !flag;
    if (kind == NameKind::LongCode) return profile.greatest >= 1000 && profile.unit.empty();
    if (kind == NameKind::Day && profile.greatest > 30'000 && profile.greatest < 60'000)
        return true;
    if (kind == NameKind::RowNumber) return countsUp(table, column, false);
    return column == 0 && canSpareFirstColumn(table) && countsUp(table, column, true);
}

bool namesIdentifier(const std::string& name) {
    const NameKind kind = kindOfName(name);
    return kind != NameKind::Other && kind != NameKind::Variable;
}

bool isCompactDate(double value) {
    if (value < 1900'00'00 || value > 2100'00'00 || value != std::floor(value)) return false;
    const int month = static_cast<int>(value) / 100 % 100;
    const int day = static_cast<int>(value) % 100;
    return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

}  // namespace plab
