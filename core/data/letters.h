#pragma once

#include <cstdint>

#include "core/data/dataset.h"

namespace plab {

/// Rosenblatt's machine looked through 20 × 20 photocells.
constexpr int letterSide = 20;
/// As doubles, this many pictures take 320 MB.
constexpr Count maxLetterRows = 100'000;

/// Pictures of two capital letters, each drawn with a different slant, size, place and wobble. A
/// pixel is 1 for ink and 0 for paper. Throws a Fault for a bad count, or unless the letters are
/// two different ones from A to Z.
DataPtr generateLetters(Count count, std::uint64_t seed, char positive = 'E', char negative = 'F');

/// The same pictures through fewer, larger cells: each feature counts the ink in one of them.
DataPtr inkInCells(const Dataset& letters, int across, int down, DataNames names);

}  // namespace plab
