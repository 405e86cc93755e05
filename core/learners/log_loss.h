#pragma once

// Only for source files, since it brings in Eigen.

#include <Eigen/Core>

namespace plab {

/// Σ ln(1 + e^−m) over the margins m = y·z. Sets `doubts` to the wrong class's probabilities.
inline double logLoss(const Eigen::ArrayXd& margins, Eigen::ArrayXd& doubts) {
    // Capped, because numbers too small for full precision are very slow.
    doubts = (-margins.abs().min(600)).exp();
    // Eigen has no vector log1p for doubles. The second term restores what 1 + e rounds away.
    const auto sums = 1 + doubts;
    const double loss = (sums.log() + (doubts - (sums - 1)) / sums - margins.min(0)).sum();
    // The numerator is e^−m for a positive margin and 1 for a negative one, without a branch.
    doubts = doubts.max((-margins * 1e300).min(1)) / sums;
    return loss;
}

}  // namespace plab
