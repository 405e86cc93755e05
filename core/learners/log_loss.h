#pragma once

#include <Eigen/Core>

namespace plab {

struct LogLoss {
    /// Σ ln(1 + e^−m).
    double sum = 0;
    /// For each row, the probability given to the wrong class: 1 / (1 + e^m).
    Eigen::ArrayXd doubts;
};

/// Of the margins m = y·z.
[[gnu::flatten]] inline LogLoss logLoss(const Eigen::ArrayXd& margins) {
    // e^−|m| cannot overflow. It is capped, because numbers too small for full precision are slow.
    const Eigen::ArrayXd small = (-margins.abs().min(300)).exp();
    return {.sum = small.log1p().sum() - margins.min(0).sum(),
            .doubts = (margins < 0).select(1, small) / (1 + small)};
}

}  // namespace plab
