#pragma once

#include <cstdint>
#include <vector>

namespace plab {

/// Rows of two whole numbers, each multiplied by its row's label. A row takes 9 bytes, where in
/// doubles it takes 24.
struct SignedRows {
    std::vector<std::int32_t> first;
    std::vector<std::int32_t> second;
    std::vector<std::int8_t> labels;
    /// The greatest absolute number in any row.
    double greatest = 0;
};

}  // namespace plab
