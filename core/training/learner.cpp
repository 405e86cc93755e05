#include "core/training/learner.h"

namespace plab {

const Learner& rosenblatt() {
    static const Learner learner({.followsRosenblatt = true});
    return learner;
}

Swept Learner::advance(const Problem& problem, RunState& state, const RowStretch& stretch,
                       Count maxCorrections) const {
    return sweep(problem.rule(), state.scaled, stretch, maxCorrections);
}

std::optional<Stop> Learner::stopAfter(const Problem& /*problem*/, Count corrections) const {
    return corrections == 0 ? std::optional(Stop::Converged) : std::nullopt;
}

}  // namespace plab
