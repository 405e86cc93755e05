#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plab {

/// What one cell says as a number, before the rest of its file is heard.
struct CellNumber {
    double value = 0;
    /// The decimal mark under which it has that value: '.', ',', or 0 if it shows none.
    char mark = 0;
    /// Set for the likes of 1,234: the mark may set off thousands, which gives `asThousands`.
    bool ambiguous = false;
    double asThousands = 0;
    /// The currency, percent sign or unit beside it, folded. It never changes the value.
    std::string unit;
};

/// Reads a finite number as programs and people write it: -1.5e3, −1 234,5, $1,234.50, (12), 7 kg.
std::optional<CellNumber> readNumber(std::string_view cell);

bool isCurrency(std::string_view unit);
/// Whether a number with this unit is on another scale than a bare one: 12%, 5k, 3 млн.
bool isScale(std::string_view unit);

}  // namespace plab
