#pragma once

#include "ui/pages/base/topic_page.h"
#include "ui/state/page_choices.h"

namespace plab {

/// Why training stops, or never will, on the Train page's data.
class WhyPage : public TopicPage {
    Q_OBJECT

public:
    WhyPage(Training& training, WhyState& state, Analyses& analyses);

    /// Only weight space has a playhead.
    Player* player() override;

private:
    Training& training_;
    WhyState& state_;
};

}  // namespace plab
