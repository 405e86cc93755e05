#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/count.h"

namespace plab {

/// Delimited text, split into rows of cells.
class Cells {
public:
    Cells(std::string_view text, char delimiter);

    Count rows() const { return std::ssize(rowStarts_) - 1; }
    /// Empty beyond the row's end.
    std::string_view at(Count row, int column) const;

private:
    std::string text_;
    std::vector<std::uint32_t> cellStarts_{0};
    std::vector<std::uint32_t> rowStarts_{0};
};

}  // namespace plab
