#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/decimal.h"

namespace plab {

/// A cell read as a number, without regard to the rest of its file.
struct CellNumber {
    double value = 0;
    /// The decimal mark under which it has that value: '.', ',', or 0 if it shows none.
    char mark = 0;
    /// Set for the likes of 1,234: the mark may set off thousands instead.
    bool ambiguous = false;
    /// The currency, percent sign or unit beside it, folded. It never changes the value.
    std::string unit;
};

/// Reads a finite number as programs and people write it: -1.5e3, −1 234,5, $1,234.50, (12), 7 kg.
std::optional<CellNumber> readNumber(std::string_view cell);

/// Reads True, False, T or F, in any letter case.
std::optional<bool> readTruth(std::string_view cell);

bool isCurrency(std::string_view unit);
/// Whether a number with this unit is on another scale than a bare one: 12%, 5k, 3 млн.
bool isScale(std::string_view unit);

/// The quick part of `readNumber`: signed digits with at most one mark, and an exponent after a
/// point. That is nearly every real cell, so it is inline. Leaves the unit alone.
[[gnu::always_inline]] inline bool readBare(std::string_view text, CellNumber& number) {
    const char* const end = text.data() + text.size();
    const char* next = text.data();
    const bool negative = next != end && *next == '-';
    if (next != end) next += negative || *next == '+' ? 1 : 0;

    std::uint64_t digits = 0;
    const auto takeDigits = [&] {
        const char* const start = next;
        for (; next != end && *next >= '0' && *next <= '9'; ++next)
            digits = digits * 10 + (*next - '0');
        return static_cast<int>(next - start);
    };
    const char* const first = next;
    const int whole = takeDigits();
    const char mark = next != end && (*next == '.' || *next == ',') ? *next++ : '\0';
    const int places = takeDigits();
    if (whole + places == 0 || (mark == ',' && places == 0)) return false;

    double size = 0;
    if (next == end && whole + places <= 15) {
        // Both numbers are exact, so the division rounds once, to the nearest double.
        size = static_cast<std::int64_t>(digits) / powerOfTen(places);
    } else {
        double parsed = 0;
        const auto read = std::from_chars(first, end, parsed);
        if (read.ec != std::errc() || read.ptr != end) return false;
        size = parsed;
    }
    number.value = negative ? 0 - size : size;
    number.mark = mark;
    number.ambiguous = places == 3 && next == end && whole >= 1 && whole <= 3 && *first != '0';
    return true;
}

}  // namespace plab
