#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fault.h"
#include "core/progress.h"

namespace plab {

/// A single value, or a group of items in brackets. Its views point into the parsed text.
struct BracketItem {
    /// A value without its quotes, or a group with its brackets.
    std::string_view text;
    /// The name that it is assigned to, as in `y = [0, 1]`.
    std::string_view name;
    Count line = 0;
    /// A group's opening bracket; 0 for a value.
    char bracket = 0;
    bool quoted = false;
    /// False for a group whose closing bracket is missing or of another kind.
    bool closed = true;
    /// How many values it holds at any depth, and how many of those are numbers or truth values.
    int values = 0;
    int numbers = 0;
    std::vector<BracketItem> items;

    bool holdsSeveral() const { return values >= 2; }
};

struct BracketText {
    /// One group for each line that starts outside brackets.
    std::vector<BracketItem> statements;
    /// The first thing that could not be read. Parsing goes on after it.
    std::optional<Fault> fault;
};

/// The text with plain line ends, spaces and brackets, as `parseBrackets` needs it.
std::string withPlainPunctuation(std::string_view text);

/// Parses nested lists and tuples. Comments, prompts and calls such as np.array(…) are taken off.
BracketText parseBrackets(std::string_view text, const Progress& progress = {});

/// The fault for a line that makes no row.
Fault unreadableBrackets(Count line);

}  // namespace plab
