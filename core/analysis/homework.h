#pragma once

#include "core/training/run.h"

namespace plab {

constexpr Count maxHomeworkProblems = 1000;
constexpr int homeworkEpochs = 4;
constexpr int mostHomeworkRows = 6;
/// Coordinates are whole numbers within this of zero.
constexpr int homeworkReach = 5;

/// Different problems that take about the same work by hand: four to six points, on which the rule
/// converges within `homeworkEpochs` after three to six corrections. A problem depends only on the
/// seed and its place in the list.
std::vector<RunPtr> homeworkProblems(Count count, std::uint64_t seed);

}  // namespace plab
