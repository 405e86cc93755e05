#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/count.h"

namespace plab {

/// Wide rows, with a coarse copy of each value: a 16-bit whole number of its feature's unit. That
/// takes a quarter of the bytes of a double, and nearly always settles the sign of z.
class PackedRows {
public:
    /// `values` holds one row after another, and must outlive this. `magnitudes` has each feature's
    /// greatest absolute value. With a `scale`, each value stands for itself times the scale,
    /// rounded to a whole number.
    PackedRows(std::span<const double> values, const std::vector<double>& magnitudes,
               std::optional<double> scale);

    /// The features, and then zeros up to an even number of vectors.
    Count width() const { return width_; }
    const std::int16_t* coarse(Count row) const { return coarse_.get() + row * width_; }
    /// What 1 stands for in each feature of a coarse row.
    const std::vector<double>& units() const { return units_; }
    /// The greatest absolute number in any coarse row.
    double greatest() const { return greatest_; }
    /// Whether the coarse rows are the values themselves.
    bool isLossless() const { return lossless_; }

    double at(Count row, int feature) const {
        const double value = values_[row * features_ + feature];
        return scale_ ? std::rint(value * *scale_) : value;
    }

    /// The row's true values. They are written into `room` unless they are stored as they are.
    const double* unpack(Count row, double* room) const {
        const double* const values = values_ + row * features_;
        // A long row would otherwise arrive piece by piece. After a short one, the next is near.
        if (!lossless_)
            for (Count at = 0; at < std::max<Count>(features_, 256); at += 8)
                __builtin_prefetch(values + at);
        if (!scale_) return values;
        if (lossless_) {
            const std::span whole(coarse(row), width_);
#pragma omp simd
            for (std::size_t feature = 0; feature < whole.size(); ++feature)
                room[feature] = whole[feature];
        } else {
            for (int feature = 0; feature < features_; ++feature) room[feature] = at(row, feature);
        }
        return room;
    }

private:
    const double* values_;
    Count features_;
    Count width_;
    std::optional<double> scale_;
    std::vector<double> units_;
    double greatest_;
    bool lossless_;
    /// Aligned for vector units.
    std::shared_ptr<std::int16_t[]> coarse_;
};

}  // namespace plab
