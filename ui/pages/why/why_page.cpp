#include "ui/pages/why/why_page.h"

#include "ui/pages/why/features_topic.h"
#include "ui/pages/why/separability_topic.h"
#include "ui/pages/why/weight_topic.h"

namespace plab {

WhyPage::WhyPage(Training& training, WhyState& state, Analyses& analyses)
    : TopicPage(
          "whyTopic",
          {{tr("Will it stop?"), [&] { return new SeparabilityTopic(training, state); }},
           {tr("Weight space"), [&] { return new WeightTopic(training, state, analyses); }},
           {tr("Better features"), [&] { return new FeaturesTopic(training, state, analyses); }}}),
      training_(training),
      state_(state) {
    requirePlane(training);
    follow(state);
    connect(&state, &Watched::changed, this, [this] {
        if (isVisible() && !player()) training_.player().setPlaying(false);
    });
}

Player* WhyPage::player() {
    return state_.value().topic == WhyTopic::WeightSpace && training_.hasPlane()
               ? &training_.player()
               : nullptr;
}

}  // namespace plab
