#pragma once

#include <span>
#include <string_view>

#include "core/training/learner.h"

namespace plab {

/// Every learner that can be played step by step, in the order in which lists offer them.
std::span<const Learner* const> allLearners();

/// Null for an unknown name.
const Learner* learnerNamed(std::string_view name);

/// Rosenblatt's run, whose answer is the mean of the neuron after every visit so far.
const Learner& averagedLearner();

/// Judges every row of an epoch by the line that began it, and then adds all their corrections at
/// once. A state's `sums` are the corrections of its epoch so far.
const Learner& batchLearner();

/// Widrow and Hoff's rule: every visit adds η·(y − z)·x to w and η·(y − z) to b. Its loss is the
/// mean of (y − z)², and it runs to the epoch limit unless it diverges.
const Learner& adalineLearner();

/// The default rate: 1 / max(‖x‖² + 1), rounded down to one digit. Adaline is stable below twice
/// that.
double safeAdalineRate(const Dataset& inputs);

}  // namespace plab
