#include "core/learners/pocket.h"

#include <algorithm>

#include "core/training/sweep.h"

namespace plab {

namespace {

/// The lines are judged after training, and not during it, so that seeking need not judge them
/// again.
class PocketLearner : public Learner {
public:
    PocketLearner() : Learner({.name = "pocket", .followsRosenblatt = true}) {}

    std::shared_ptr<const Pocket> fillPocket(const Run& run,
                                             const Progress& progress) const override {
        return std::make_shared<Pocket>(pocket(run, progress));
    }

    std::optional<Neuron> answer(const Run& run, const RunState& state) const override {
        const Pocket* kept = run.pocket();
        return kept ? std::optional(kept->after(state.corrections).scaled) : std::nullopt;
    }
};

}  // namespace

const Learner& pocketLearner() {
    static const PocketLearner learner;
    return learner;
}

const KeptLine& Pocket::after(Count corrections) const {
    return *std::prev(std::ranges::upper_bound(lines, corrections, {}, &KeptLine::correction));
}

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

    Pocket kept{{{problem.scaledStart(), problem.wrongRows(problem.scaledStart())}}};
    const auto offer = [&](const RunState& state) {
        const Count toBeat = kept.best().wrongRows;
        const Count wrong = countWrong(state.scaled, problem.rule().tie, problem.rows(), toBeat);
        if (wrong < toBeat) kept.lines.push_back({state.scaled, wrong, state.corrections});
    };
    Cursor cursor(problem);
    const RunState& state = cursor.state();
    while (state.corrections < affordable && kept.best().wrongRows > 0) {
        progress.throwIfCancelled();
        const Count next = state.corrections + 1;
        cursor.advanceTo(state.step + stretch, next);
        if (state.corrections < next) continue;
        offer(state);
        if (next % (affordable / 100 + 1) == 0)
            progress.report(static_cast<double>(next) / affordable);
    }
    const bool unfinished = state.corrections < worthJudging && kept.best().wrongRows > 0;
    // The last line of a batch run comes after its last correction.
    if (unfinished || run.movesOncePerEpoch()) offer(run.finalState());
    kept.budgetReached = unfinished;
    kept.judgedCorrections = state.corrections;
    return kept;
}

}  // namespace plab
