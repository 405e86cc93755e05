#pragma once

#include "core/analysis/feature_map.h"
#include "ui/state/choices.h"

namespace plab {

enum class WhyTopic { Verdict, WeightSpace, Features };

struct WhyChoices {
    WhyTopic topic = WhyTopic::Verdict;
    FeatureMap map = FeatureMap::None;

    bool operator==(const WhyChoices&) const = default;
};

using WhyState = Choices<WhyChoices>;

}  // namespace plab
