#pragma once

#include <string>

namespace plab {

class Table;

/// Whether a numeric column holds row numbers, identifiers, codes or dates, and so measures
/// nothing.
bool holdsIdentifiers(const Table& table, int column);

/// Whether a column of this name, such as id, № or Zip Code, may be taken for one of those.
bool namesIdentifier(const std::string& name);

/// Whether the number spells a date, as 20240105 does.
bool isCompactDate(double value);

}  // namespace plab
