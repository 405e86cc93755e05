#include "core/learners/all_learners.h"

namespace plab {
namespace {

class BatchLearner : public Learner {
public:
    BatchLearner() : Learner({.name = "batch", .movesOncePerEpoch = true}) {}

    Swept advance(const Problem& problem, RunState& state, const RowStretch& stretch,
                  Count maxCorrections) const override {
        const Count place = state.step % problem.rows().count;
        if (place == 0) state.sums = zeroNeuron(stretch.rows.features);
        // With steps of zero, a sweep only finds the rows to correct.
        Rule judging = problem.rule();
        judging.weightStep = judging.biasStep = 0;
        const Swept done = sweepAndTell(
            judging, state.scaled, stretch, maxCorrections, [&](Count row, Count /*visits*/) {
                problem.rule().add(state.sums.weights, state.sums.bias, stretch.rows[row],
                                   stretch.rows.labels[row]);
            });
        if (place + done.visits < problem.rows().count) return done;
        for (int feature = 0; feature < stretch.rows.features; ++feature)
            state.scaled.weights[feature] += state.sums.weights[feature];
        state.scaled.bias += state.sums.bias;
        return done;
    }
};

}  // namespace

const Learner& batchLearner() {
    static const BatchLearner learner;
    return learner;
}

}  // namespace plab
