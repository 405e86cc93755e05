#pragma once

#include <span>

// Arithmetic on arrays, on the widest vector unit that the processor has. Every processor rounds
// and sums in the same order, so a result is the same to the last bit on all of them. The spans
// given to one call have one length.

namespace plab {

using Values = std::span<const double>;

/// out = tanh(w₁x₁ + w₂x₂ + b).
void tanhOfSums(double w1, Values x1, double w2, Values x2, double bias, std::span<double> out);

/// sums += factor × values.
void addScaled(std::span<double> sums, double factor, Values values);

/// out = a × b, and the sum of that.
double multiplyAndSum(Values a, Values b, std::span<double> out);

double dotProduct(Values a, Values b);

/// out = slopes × (1 − tanhs²), which carries derivatives back through tanh. Returns their sum.
double backThroughTanh(Values slopes, Values tanhs, std::span<double> out);

/// Σ ln(1 + e^−m) over at most 8,192 margins m = y·z. `doubts` gets the wrong class's
/// probabilities.
double logLoss(Values margins, std::span<double> doubts);

}  // namespace plab
