#include "core/learners/pocket.h"

#include <algorithm>

#include "core/learners/sweep.h"

namespace plab {

Pocket pocket(const Run& run, const Progress& progress, Count budget) {
    constexpr Count leastLineCost = 256;
    constexpr Count stretch = 16'384;
    const Problem& problem = run.problem();
    const Count lineCost = std::max(leastLineCost, run.data().size() * run.data().features());
    // After its first cycle a run has no new lines.
    const Count worthJudging =
        run.cycle() ? run.correctionsUpTo(run.cycle()->repeatEpoch * run.stepsPerEpoch())
                    : run.corrections();
    const Count affordable = std::min(worthJudging, budget / lineCost);

    Pocket kept{problem.unscale(problem.scaledStart()), problem.wrongRows(problem.scaledStart())};
    kept.scaled = problem.scaledStart();
    const auto offer = [&](const RunState& state) {
        const Count wrong =
            countWrong(state.scaled, problem.rule().tie, problem.rows(), kept.wrongRows);
        if (wrong < kept.wrongRows)
            kept = {.neuron = problem.unscale(state.scaled),
                    .wrongRows = wrong,
                    .correction = state.corrections,
                    .scaled = state.scaled};
    };
    Cursor cursor(problem);
    const RunState& state = cursor.state();
    while (state.corrections < affordable && kept.wrongRows > 0) {
        progress.throwIfCancelled();
        const Count next = state.corrections + 1;
        cursor.advanceTo(state.step + stretch, next);
        if (state.corrections < next) continue;
        offer(state);
        if (next % (affordable / 100 + 1) == 0)
            progress.report(static_cast<double>(next) / affordable);
    }
    const bool unfinished = state.corrections < worthJudging && kept.wrongRows > 0;
    if (unfinished) offer(run.finalState());
    kept.budgetReached = unfinished;
    kept.judgedCorrections = state.corrections;
    return kept;
}

}  // namespace plab
