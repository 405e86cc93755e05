#include "core/learners/all_learners.h"

#include <array>

#include "core/learners/pocket.h"

namespace plab {

std::span<const Learner* const> allLearners() {
    static const std::array learners{&rosenblatt(), &pocketLearner(), &averagedLearner(),
                                     &batchLearner(), &adalineLearner()};
    return learners;
}

const Learner* learnerNamed(std::string_view name) {
    for (const Learner* learner : allLearners())
        if (learner->traits().name == name) return learner;
    return nullptr;
}

}  // namespace plab
