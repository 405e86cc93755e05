#pragma once

#include <optional>

#include "core/count.h"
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

}  // namespace plab
