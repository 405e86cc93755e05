#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/data/standardiser.h"
#include "core/data/test_choice.h"
#include "core/plane_point.h"

namespace plab {

/// Rows that a feature map can take: in their original units, and row for row as the neuron sees
/// them.
struct MappedRows {
    DataPtr kept;
    DataPtr inputs;
    /// Ascending: the rows for which the map is undefined or overflows.
    std::vector<Count> leftOut;
};

/// Data that is split into training and test rows, and seen through a feature map. Sums, products
/// and squares of short decimals stay short decimals, so training on them is still exact.
class MappedData {
public:
    /// Throws a Fault if the map needs two features and the data has another number.
    MappedData(const DataPtr& original, FeatureMap map, const TestChoice& test = {},
               const Progress& progress = {});

    FeatureMap map() const { return map_; }
    const TestChoice& testChoice() const { return testChoice_; }
    /// With the rows that are held back.
    const DataPtr& original() const { return original_; }
    /// The training rows, in their original units and as the neuron sees them.
    const DataPtr& kept() const { return training_.kept; }
    const DataPtr& inputs() const { return training_.inputs; }
    /// Ascending: the training rows that the map cannot take, by their place in `original`.
    const std::vector<Count>& leftOutRows() const { return training_.leftOut; }
    /// Its data is null if there are no test rows.
    const MappedRows& test() const { return test_; }
    /// The training rows' means and deviations, for the standardised map only.
    const std::vector<Standardiser>& scaling() const { return scaling_; }

    /// Any point of the original plane. Nothing where the map cannot take it.
    std::optional<PlanePoint> mapPoint(PlanePoint point) const;
    /// Any rows with the same features.
    MappedRows mapRows(const DataPtr& rows, const Progress& progress = {}) const;

private:
    std::vector<double> standardisedValues(const Dataset& rows, const Progress& progress) const;
    std::vector<double> curvedValues(MappedRows& rows, const Progress& progress) const;

    FeatureMap map_;
    TestChoice testChoice_;
    std::vector<Standardiser> scaling_;
    DataPtr original_;
    MappedRows training_;
    MappedRows test_;
};

using MappedDataPtr = std::shared_ptr<const MappedData>;

/// Gives the same object for as long as anything holds it, so that moving a slider does not map a
/// million rows again. Any thread may call it.
MappedDataPtr mapData(const DataPtr& original, FeatureMap map, const TestChoice& test,
                      const Progress& progress = {});

}  // namespace plab
