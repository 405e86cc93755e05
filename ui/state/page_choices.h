#pragma once

#include <optional>

#include "core/count.h"
#include "core/data/feature_map.h"
#include "ui/state/choices.h"

namespace plab {

enum class CompareTopic { Lines, Logistic };

/// In the order of the table.
enum class Method { Rosenblatt, Scikit, Pocket, Logistic, Best, Baseline };

struct CompareChoices {
    CompareTopic topic = CompareTopic::Lines;
    /// The one whose sides are tinted and whose wrong rows are ringed.
    Method method = Method::Rosenblatt;
    double c = 1;
    double threshold = 0.5;
    /// The row that is followed from the plane to the sigmoid.
    std::optional<Count> row;

    bool operator==(const CompareChoices&) const = default;
};

using CompareState = Choices<CompareChoices>;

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
