#include <map>
#include <string_view>

#include "ui/learners/adaline_words.h"
#include "ui/learners/averaged_words.h"
#include "ui/learners/batch_words.h"
#include "ui/learners/pocket_words.h"

namespace plab {

const LearnerWords& wordsOf(const Learner& learner) {
    static const std::map<std::string_view, std::shared_ptr<const LearnerWords>> words{
        {"rosenblatt", std::make_shared<LearnerWords>()},
        {"pocket", std::make_shared<PocketWords>()},
        {"averaged", std::make_shared<AveragedWords>()},
        {"batch", std::make_shared<BatchWords>()},
        {"adaline", std::make_shared<AdalineWords>()},
    };
    return *words.at(learner.traits().name);
}

}  // namespace plab
