#pragma once

#include "ui/pages/base/topic_page.h"
#include "ui/state/page_choices.h"

namespace plab {

/// Would something else do better? Other learners on the Train page's data.
class ComparePage : public TopicPage {
    Q_OBJECT

public:
    ComparePage(Training& training, CompareState& state, Analyses& analyses);
};

}  // namespace plab
