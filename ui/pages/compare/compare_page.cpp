#include "ui/pages/compare/compare_page.h"

#include "ui/pages/compare/lines_topic.h"
#include "ui/pages/compare/logistic_topic.h"

namespace plab {

ComparePage::ComparePage(Training& training, CompareState& state)
    : TopicPage("compareTopic",
                {{tr("Six methods"), [&] { return new LinesTopic(training, state); }},
                 {tr("Logistic regression"), [&] { return new LogisticTopic(training, state); }}}) {
    follow(state);
}

}  // namespace plab
