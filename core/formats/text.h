#pragma once

#include <string>
#include <string_view>

namespace plab {

/// The bytes as UTF-8. A byte-order mark outranks `encoding`, and an empty one means UTF-8.
/// Throws a Fault for a binary file, and for bytes that are not text in that encoding.
std::string decodeText(std::string bytes, const std::string& encoding);

/// One spelling for all that differ only in letter case, character width or stray spaces.
std::string folded(std::string_view text);

/// Whether a cell is empty or holds a mark for "no value", such as NA, ? or #N/A.
bool isMissing(std::string_view cell);

inline bool isDigit(char code) {
    return code >= '0' && code <= '9';
}

inline bool isAsciiLetter(char code) {
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

inline std::string_view trimmed(std::string_view text) {
    const auto blank = [](char character) { return character == ' ' || character == '\t'; };
    while (!text.empty() && blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && blank(text.back())) text.remove_suffix(1);
    return text;
}

}  // namespace plab
