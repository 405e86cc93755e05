#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/count.h"

namespace plab {

/// Rows of many features, stored one row after another, which is the order that the rule reads them
/// in. Each value is kept as a 16-bit whole number of its feature's unit. That takes a quarter of
/// the bytes of a double, and nearly always settles the sign of z.
class PackedRows {
public:
    /// With fewer features, it is quicker to judge several rows at once, feature by feature.
    static constexpr int leastFeatures = 16;

    /// `columns` holds all of x₁, then all of x₂. `magnitudes` has each feature's greatest absolute
    /// value. With a `scale`, each value is multiplied by it and rounded to a whole number.
    PackedRows(const double* columns, Count rows, const std::vector<double>& magnitudes,
               std::optional<double> scale);

    /// The features, and then zeros up to a whole number of vectors.
    Count width() const { return width_; }
    const std::int16_t* coarse(Count row) const { return &coarse_[row * width_]; }
    /// What 1 stands for in each feature of a coarse row.
    const std::vector<double>& units() const { return units_; }
    /// The greatest absolute number in any coarse row.
    double greatest() const { return greatest_; }

    /// Whether the coarse rows are the values themselves. If not, `precise` has those.
    bool isLossless() const { return !precise_; }
    const double* precise(Count row) const { return &precise_[row * width_]; }

    double at(Count row, int feature) const {
        return isLossless() ? coarse(row)[feature] : precise(row)[feature];
    }

private:
    Count width_;
    std::vector<double> units_;
    double greatest_ = 0;
    // Arrays, because a vector would spend a pass on filling them with zeros.
    std::unique_ptr<std::int16_t[]> coarse_;  // NOLINT(modernize-avoid-c-arrays)
    std::unique_ptr<double[]> precise_;       // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace plab
