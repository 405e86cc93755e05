#pragma once

#include <map>
#include <string_view>

#include "core/count.h"

namespace plab {

/// How many rows at the top of a file decide its delimiter and its layout.
constexpr Count openingRows = 200;

/// The delimiter under which the text's opening rows make the best table of numbers.
/// Throws a Fault if none makes a table.
char findDelimiter(std::string_view text);

/// The width that most rows have, given the rows of each. The greater wins a tie; 0 for no rows.
int commonestWidth(const std::map<int, Count>& rowsByWidth);

}  // namespace plab
