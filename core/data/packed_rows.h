#pragma once

#include <cmath>
#include <cstdint>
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

    /// The features, and then padding up to an even number of vectors.
    Count width() const { return width_; }
    const std::int16_t* coarse(Count row) const { return coarse_.get() + row * width_; }
    /// What 1 stands for in each feature of a coarse row. It is 0 in the padding.
    const std::vector<double>& units() const { return units_; }
    /// The greatest absolute number in any coarse row.
    double greatest() const { return greatest_; }
    /// Whether the coarse rows are the values themselves.
    bool isLossless() const { return lossless_; }

    /// The row before scaling. Its padding can be read, but means nothing.
    const double* original(Count row) const {
        return row < firstCopied_ ? values_ + row * features_
                                  : &lastRows_[(row - firstCopied_) * features_];
    }
    const std::optional<double>& scale() const { return scale_; }

    double at(Count row, int feature) const {
        if (lossless_) return coarse(row)[feature];
        const double value = values_[row * features_ + feature];
        return scale_ ? std::rint(value * *scale_) : value;
    }

private:
    const double* values_;
    Count features_;
    Count width_;
    Count firstCopied_;
    /// The last two rows and then zeros, since their padding may lie beyond the end of `values_`.
    std::vector<double> lastRows_;
    std::optional<double> scale_;
    std::vector<double> units_;
    double greatest_;
    bool lossless_;
    /// Aligned for vector units.
    std::shared_ptr<std::int16_t[]> coarse_;  // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace plab
