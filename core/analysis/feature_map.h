#pragma once

#include <optional>

#include "core/analysis/plane.h"
#include "core/learners/standardiser.h"

namespace plab {

enum class FeatureMap {
    None,
    Standardised,   ///< Each feature less its mean, over its standard deviation.
    LogRatio,       ///< r = ln(x₁ / x₂) and r². Needs a positive ratio.
    SumAndProduct,  ///< x₁ + x₂ and x₁x₂.
    Squares,        ///< x₁² and x₂².
};

/// Two-feature data seen through a feature map. Sums, products and squares of short decimals stay
/// short decimals, so training on them is still exact.
class MappedData {
public:
    /// Throws a Fault unless the data has two features.
    MappedData(const DataPtr& original, FeatureMap map, const Progress& progress = {});

    FeatureMap map() const { return map_; }
    /// It keeps the subject and the class names. Its features have no names, unless the map is
    /// None.
    const DataPtr& data() const { return data_; }
    Count originalRow(Count row) const { return originalRows_[row]; }
    /// Original rows, ascending, for which the map is undefined or overflows.
    const std::vector<Count>& leftOutRows() const { return leftOutRows_; }
    /// The means and deviations, for the standardised map only.
    const std::vector<Standardiser>& scaling() const { return scaling_; }

    /// Any point of the original plane. Nothing where the map cannot take it.
    std::optional<PlanePoint> mapPoint(PlanePoint point) const;

private:
    FeatureMap map_;
    std::vector<Standardiser> scaling_;
    DataPtr data_;
    std::vector<Count> originalRows_;
    std::vector<Count> leftOutRows_;
};

}  // namespace plab
