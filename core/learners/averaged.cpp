#include <ranges>

#include "core/learners/all_learners.h"

namespace plab {
namespace {

/// A correction at step t is missing from the t − 1 neurons before it. So `sums` holds each
/// correction times t − 1, the mean is the neuron less `sums` / steps, and other visits cost
/// nothing.
class AveragedLearner : public Learner {
public:
    AveragedLearner() : Learner({.name = "averaged", .followsRosenblatt = true}) {}

    Swept advance(const Problem& problem, RunState& state, const RowStretch& stretch,
                  Count maxCorrections) const override {
        const Rule& rule = problem.rule();
        state.sums.weights.resize(stretch.rows.features);
        return sweepAndTell(rule, state.scaled, stretch, maxCorrections,
                            [&](Count row, Count visits) {
                                rule.add(state.sums.weights, state.sums.bias, stretch.rows[row],
                                         stretch.rows.labels[row] * (state.step + visits - 1));
                            });
    }

    /// The mean still moves after the last correction.
    std::optional<Stop> stopAfter(const Problem& /*problem*/,
                                  Count /*corrections*/) const override {
        return std::nullopt;
    }

    std::optional<Neuron> answer(const Run& /*run*/, const RunState& state) const override {
        Neuron mean = state.scaled;
        if (state.step == 0) return mean;
        for (auto [weight, missing] : std::views::zip(mean.weights, state.sums.weights))
            weight = weight * state.step - missing;
        mean.bias = mean.bias * state.step - state.sums.bias;
        mean.divisor = state.step;
        return mean;
    }
};

}  // namespace

const Learner& averagedLearner() {
    static const AveragedLearner learner;
    return learner;
}

}  // namespace plab
