#pragma once

#include "ui/state/lab.h"

namespace plab {

class Fields;

/// What was chosen on the pages, beyond the experiment. A scene holds the Train page's and its own
/// page's.
struct PageChoices {
    TrainChoices train;
    std::optional<GateChoices> gates;
    std::optional<CompareChoices> compare;
    std::optional<WhyChoices> why;
    std::optional<DataChoices> rows;

    /// An empty `page` takes every page's.
    static PageChoices of(const Lab& lab, const QString& page);
    void applyTo(Lab& lab) const;

    bool operator==(const PageChoices&) const = default;
};

void describe(Fields& fields, PageChoices& choices);

}  // namespace plab
