#pragma once

#include <array>
#include <optional>

#include "core/table/choice.h"

namespace plab {

/// The two columns in whose plane a straight line tells the chosen classes apart best, in the
/// table's order. They come from `choice.features`, or from the default features if that is empty;
/// with fewer than two there is no pair. It judges from at most 500 rows of each class.
/// Throws the Faults that importing would about the label and the classes, or Cancelled.
std::optional<std::array<int, 2>> bestFeaturePair(const Table& table,
                                                  const TableChoice& choice = {},
                                                  const Progress& progress = {});

}  // namespace plab
