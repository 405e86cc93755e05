#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/data/standardiser.h"
#include "core/plane_point.h"

namespace plab {

/// Data seen through a feature map. Sums, products and squares of short decimals stay short
/// decimals, so training on them is still exact.
class MappedData {
public:
    /// Throws a Fault if the map needs two features and the data has another number.
    MappedData(const DataPtr& original, FeatureMap map, const Progress& progress = {});

    FeatureMap map() const { return map_; }
    const DataPtr& original() const { return original_; }
    /// The original rows that the map can take. Row for row, these give `inputs`.
    const DataPtr& kept() const { return kept_; }
    /// What the neuron sees.
    const DataPtr& inputs() const { return inputs_; }
    /// Original rows, ascending, for which the map is undefined or overflows.
    const std::vector<Count>& leftOutRows() const { return leftOutRows_; }
    /// The means and deviations, for the standardised map only.
    const std::vector<Standardiser>& scaling() const { return scaling_; }

    /// Any point of the original plane. Nothing where the map cannot take it.
    std::optional<PlanePoint> mapPoint(PlanePoint point) const;

private:
    std::vector<double> standardisedValues(const Progress& progress) const;
    std::vector<double> curvedValues(const Progress& progress);

    FeatureMap map_;
    std::vector<Standardiser> scaling_;
    DataPtr original_;
    DataPtr kept_;
    DataPtr inputs_;
    std::vector<Count> leftOutRows_;
};

using MappedDataPtr = std::shared_ptr<const MappedData>;

/// Gives the same object for as long as anything holds it, so that moving a slider does not map a
/// million rows again. Any thread may call it.
MappedDataPtr mapData(const DataPtr& original, FeatureMap map, const Progress& progress = {});

}  // namespace plab
