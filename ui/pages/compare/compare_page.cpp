#include "ui/pages/compare/compare_page.h"

#include "ui/pages/compare/lines_topic.h"
#include "ui/pages/compare/logistic_topic.h"

namespace plab {

ComparePage::ComparePage(Training& training, CompareState& state, Analyses& analyses)
    : TopicPage("compareTopic",
                {{tr("Six methods"), [&] { return new LinesTopic(training, state, analyses); }},
                 {tr("Logistic regression"),
                  [&] { return new LogisticTopic(training, state, analyses); }}}) {
    requirePlane(training);
    follow(state);
}

}  // namespace plab
