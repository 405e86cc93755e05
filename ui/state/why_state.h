#pragma once

#include "core/data/feature_map.h"
#include "ui/state/choices.h"

namespace plab {

enum class WhyTopic { Separability, WeightSpace, Features };

struct WhyChoices {
    WhyTopic topic = WhyTopic::Separability;
    /// A map that Better features shows in place of the experiment's own, as lessons of format
    /// version 1 do. Choosing a map clears it.
    FeatureMap previewMap = FeatureMap::None;

    bool operator==(const WhyChoices&) const = default;
};

using WhyState = Choices<WhyChoices>;

}  // namespace plab
