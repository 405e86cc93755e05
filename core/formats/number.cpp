#include "core/formats/number.h"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/ucurr.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>

#include "core/formats/text.h"

namespace plab {
namespace {

constexpr std::string_view digitCharacters = "0123456789";
constexpr std::size_t nowhere = std::string_view::npos;

/// Whether `whole` is digits in groups of three, or in India's 12,34,567.
bool isGrouped(std::string_view whole, char separator) {
    std::size_t end = whole.find(separator);
    if (end == 0 || end > 3 || whole.front() == '0') return false;
    while (end != nowhere) {
        whole.remove_prefix(end + 1);
        end = whole.find(separator);
        const std::size_t size = std::min(end, whole.size());
        if (size != 3 && !(size == 2 && separator == ',' && end != nowhere)) return false;
    }
    return true;
}

/// Unsigned digits with any marks and exponent.
bool readGrouped(std::string text, CellNumber& number) {
    if (readBare(text, number)) return true;
    std::size_t decimal = text.find_last_of(".,");
    if (decimal != nowhere && text.find(text[decimal]) != decimal) decimal = nowhere;
    char mark = decimal == nowhere ? '\0' : text[decimal];
    if (decimal != nowhere) text[decimal] = '.';

    const std::size_t wholeSize = std::min(decimal, text.size());
    std::string whole = text.substr(0, wholeSize);
    if (const std::size_t first = whole.find_first_of("., '"); first != nowhere) {
        const char separator = whole[first];
        if (!isGrouped(whole, separator)) return false;
        std::erase(whole, separator);
        if (whole.find_first_not_of(digitCharacters) != nowhere) return false;
        if (separator == '.' || separator == ',') mark = separator == '.' ? ',' : '.';
    }
    if (!readBare(whole + text.substr(wholeSize), number)) return false;
    number.mark = mark;
    number.ambiguous = false;
    return true;
}

bool takeFront(std::string_view& text, std::string_view front) {
    if (!text.starts_with(front)) return false;
    text = trimmed(text.substr(front.size()));
    return true;
}

bool takeBack(std::string_view& text, std::string_view back) {
    if (!text.ends_with(back)) return false;
    text = trimmed(text.substr(0, text.size() - back.size()));
    return true;
}

icu::UnicodeString toUnicode(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

/// Whether a number before this text is a date or a time, as in 5 Jan, 5 січня, 5月 or 5 pm.
bool isDateWord(std::string_view text) {
    // English, Ukrainian, Russian, German, French and Spanish. Any three letters or more that
    // start one of these count too.
    constexpr std::string_view months =
        " january february march april may june july august september october november december"
        " січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня"
        " января февраля марта апреля мая июня июля августа сентября октября ноября декабря"
        " januar februar märz mai juni juli oktober dezember"
        " janvier février mars avril juin juillet août septembre octobre novembre décembre"
        " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";
    for (const std::string_view ordinal : {"st ", "nd ", "rd ", "th "}) takeFront(text, ordinal);
    const std::string word(text.substr(0, text.find_first_of(". ")));
    if (word == "月" || word == "日" || word == "am" || word == "pm") return true;
    return toUnicode(word).length() >= 3 && months.find(' ' + word) != nowhere;
}

/// A word or a sign such as kg, °C or m2, and not the rest of a date or a phrase.
bool isUnit(std::string_view text) {
    if (text.size() > 24 || text.find_first_of(digitCharacters) < text.size() - 1) return false;
    if (isDateWord(text)) return false;
    const UChar32 first = toUnicode(text).char32At(0);
    return u_isalpha(first) || text.starts_with('%') || text.starts_with("°") || isCurrency(text);
}

std::string withPlainSigns(std::string text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> typographic{
        {{"−", "-"}, {"–", "-"}, {"’", "'"}}};
    for (const auto& [fancy, plain] : typographic)
        for (auto at = text.find(fancy); at != nowhere; at = text.find(fancy, at))
            text.replace(at, fancy.size(), plain);
    return text;
}

/// A number with brackets, a currency, a unit, grouped digits or typographic signs.
bool readFormatted(std::string_view cell, CellNumber& number) {
    constexpr std::size_t longest = 400;
    if (cell.size() > longest) return false;
    const std::string normal = withPlainSigns(folded(cell));
    std::string_view text = normal;
    // Spreadsheets keep a number as text in these two ways.
    if (takeFront(text, "=\"")) takeBack(text, "\"");
    takeFront(text, "'");
    // A word processor curls the quotes round a value. The closing single one is plain by now.
    if (takeFront(text, "‘")) takeBack(text, "'");
    if (takeFront(text, "“")) takeBack(text, "”");

    const std::size_t firstDigit = text.find_first_of(digitCharacters);
    if (firstDigit == nowhere) return false;
    const bool markFirst = firstDigit > 0 && text[firstDigit - 1] == '.';
    const std::size_t start = firstDigit - (markFirst ? 1 : 0);
    std::size_t end = firstDigit;
    while (end < text.size()) {
        const std::size_t digit = text.find_first_of(digitCharacters, end);
        if (digit == nowhere) break;
        const std::string_view gap = text.substr(end, digit - end);
        const bool joins = gap.size() == 1 ? gap.find_first_of("., 'e") == 0
                                           : gap.empty() || gap == "e-" || gap == "e+";
        if (!joins) break;
        end = digit + 1;
    }

    std::string_view before = trimmed(text.substr(0, start));
    std::string_view after = trimmed(text.substr(end));
    const bool bracketed = takeFront(before, "(") || takeBack(before, "(");
    if (bracketed && !takeBack(after, ")") && !takeFront(after, ")")) return false;
    const bool negative = bracketed || takeFront(before, "-") || takeBack(before, "-") ||
                          (after == "-" && takeBack(after, "-"));
    if (!negative) takeFront(before, "+");
    if ((!before.empty() && !isCurrency(before)) || (!after.empty() && !isUnit(after)))
        return false;

    if (!readGrouped(std::string(text.substr(start, end - start)), number)) return false;
    number.unit = std::string(before).append(after);
    if (negative) number.value = 0 - number.value;
    return true;
}

}  // namespace

std::optional<CellNumber> readNumber(std::string_view cell) {
    std::optional<CellNumber> number(std::in_place);
    if (!readBare(cell, *number) && !readFormatted(cell, *number)) number.reset();
    return number;
}

std::optional<bool> readTruth(std::string_view cell) {
    const auto spells = [cell](std::string_view word) {
        constexpr char lowerCaseBit = 0x20;
        return std::ranges::equal(cell, word, {}, [](char code) { return code | lowerCaseBit; });
    };
    if (spells("true") || spells("t")) return true;
    if (spells("false") || spells("f")) return false;
    return std::nullopt;
}

bool isCurrency(std::string_view unit) {
    icu::UnicodeString text = toUnicode(unit);
    // A sign, perhaps after a country's letters as in US$, or a code such as UAH.
    if (text.length() <= 3 && u_charType(text.char32At(text.length() - 1)) == U_CURRENCY_SYMBOL)
        return true;
    UErrorCode status = U_ZERO_ERROR;
    return text.length() == 3 &&
           ucurr_isAvailable(text.toUpper(icu::Locale::getRoot()).getTerminatedBuffer(), U_DATE_MIN,
                             U_DATE_MAX, &status);
}

bool isScale(std::string_view unit) {
    constexpr std::array<std::string_view, 18> scales{
        "%",       "k",    "m", "b",   "mn",  "mln", "bn",   "thousand", "million",
        "billion", "lakh", "к", "тис", "тыс", "млн", "млрд", "万",       "亿"};
    while (!unit.empty() && unit.front() == '$') unit.remove_prefix(1);
    const std::string_view word = unit.substr(0, unit.find_first_of(". "));
    return word.starts_with("万") || std::ranges::contains(scales, word);
}

}  // namespace plab
