#pragma once

#include "core/count.h"

namespace plab {

/// Data with at least this many features is called wide.
constexpr int leastWideFeatures = 16;

/// Where each value of a data set lies, which is the order that the rule is quickest in. It judges
/// narrow rows several at once, so they are stored feature by feature: all of x₁, then all of x₂.
/// It judges wide rows one at a time, so they are stored row by row.
struct ValueLayout {
    Count rowStep = 1;
    Count featureStep = 0;

    static constexpr ValueLayout of(Count features, Count rows) {
        return features < leastWideFeatures ? ValueLayout{1, rows} : ValueLayout{features, 1};
    }

    constexpr Count place(Count row, Count feature) const {
        return row * rowStep + feature * featureStep;
    }
};

/// Calls `use(row, feature)` for every value, in the order in which they are stored.
template <class Use>
void forEachValue(int features, Count rows, Use use) {
    if (features < leastWideFeatures) {
        for (int feature = 0; feature < features; ++feature)
            for (Count row = 0; row < rows; ++row) use(row, feature);
    } else {
        for (Count row = 0; row < rows; ++row)
            for (int feature = 0; feature < features; ++feature) use(row, feature);
    }
}

}  // namespace plab
