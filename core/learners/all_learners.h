#pragma once

#include <span>
#include <string_view>

#include "core/training/learner.h"

namespace plab {

/// Every learner that can be played step by step, in the order in which lists offer them.
std::span<const Learner* const> allLearners();

/// Null for an unknown name.
const Learner* learnerNamed(std::string_view name);

}  // namespace plab
