#pragma once

#include "core/training/run.h"

namespace plab {

/// Values (rows × features) that may be read while judging lines: a few seconds' work.
constexpr Count pocketBudget = 4'000'000'000;

/// A line that had fewer wrong rows than any before it in its run.
struct KeptLine {
    Neuron scaled;
    Count wrongRows = 0;
    /// The correction that made it; 0 for the start.
    Count correction = 0;
};

struct Pocket {
    /// In order, from the start. The last is the first line with the fewest wrong rows.
    std::vector<KeptLine> lines;
    /// If so, only the first `judgedCorrections` lines and the run's last one were judged.
    bool budgetReached = false;
    Count judgedCorrections = 0;

    const KeptLine& best() const { return lines.back(); }
    /// What the pocket holds once the run has made that many corrections.
    const KeptLine& after(Count corrections) const;
};

/// Along a run of any learner. Rows are answered with the run's tie rule and arithmetic.
Pocket pocket(const Run& run, const Progress& progress = {}, Count budget = pocketBudget);

/// Rosenblatt's run, with the pocket's line as its answer.
const Learner& pocketLearner();

}  // namespace plab
