#pragma once

#include <cstdint>

namespace plab {

/// Rows, steps, corrections and epochs. A long run has more steps than 32 bits hold.
using Count = std::int64_t;

constexpr Count maxRows = 5'000'000;
constexpr Count maxColumns = 1'000;
constexpr Count maxFileBytes = Count{512} * 1024 * 1024;
constexpr Count maxEpochs = 10'000'000;

}  // namespace plab
