#include "core/learners/sweep.h"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learners/sweep.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, 8>;

/// `activation` for a vector of neighbouring rows, with the same roundings in the same order.
template <std::size_t Extent>
HWY_INLINE auto activations(std::span<const double, Extent> weights, double bias, const Rows& rows,
                            Count first) {
    const Doubles tag;
    const double* values = rows.values + first;
    auto sum = hn::Mul(hn::Set(tag, weights[0]), hn::LoadU(tag, values));
    for (std::size_t feature = 1; feature < weights.size(); ++feature) {
        values += rows.count;
        sum = hn::Add(sum, hn::Mul(hn::Set(tag, weights[feature]), hn::LoadU(tag, values)));
    }
    return hn::Add(sum, hn::Set(tag, bias));
}

/// One bit for each row of the vector that is on the line or on the wrong side of it.
template <std::size_t Extent>
HWY_INLINE unsigned suspects(std::span<const double, Extent> weights, double bias, const Rows& rows,
                             Count first) {
    const Doubles tag;
    const auto labelSigns = hn::And(hn::LoadU(tag, rows.labels + first), hn::SignBit(tag));
    const auto margins = hn::Xor(activations(weights, bias, rows, first), labelSigns);
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Le(margins, hn::Zero(tag)), bits.data());
    return bits[0];
}

template <std::size_t Extent>
HWY_INLINE Swept sweepWith(const Rule rule, std::span<double, Extent> weights, double& bias,
                           const Rows rows, Count first, Count last, Count maxCorrections) {
    const Count lanes = hn::Lanes(Doubles());
    const std::span<const double, Extent> current = weights;
    Count row = first;
    Count corrections = 0;
    while (row < last) {
        // Two vectors at a time: a suspect is then so likely on hard data, and so unlikely on easy
        // data, that the branch is predicted either way.
        if (row + 2 * lanes <= last) {
            const unsigned found = suspects(current, bias, rows, row) |
                                   suspects(current, bias, rows, row + lanes) << lanes;
            if (found == 0) {
                row += 2 * lanes;
                continue;
            }
            row += std::countr_zero(found);
        }
        if (rule.visit(weights, bias, rows, row++) && ++corrections == maxCorrections) break;
    }
    return {row - first, corrections};
}

HWY_FLATTEN Swept sweepRows(const Rule& rule, Neuron& neuron, const Rows& rows, Count first,
                            Count last, Count maxCorrections) {
    if (rows.features != 2)
        return sweepWith(rule, std::span(neuron.weights), neuron.bias, rows, first, last,
                         maxCorrections);
    // Local copies stay in registers.
    std::array weights{neuron.weights[0], neuron.weights[1]};
    double bias = neuron.bias;
    const Swept swept =
        sweepWith(rule, std::span(weights), bias, rows, first, last, maxCorrections);
    neuron.weights[0] = weights[0];
    neuron.weights[1] = weights[1];
    neuron.bias = bias;
    return swept;
}

Count countWrongRows(const Neuron& neuron, Tie tie, const Rows& rows, Count enough) {
    const Doubles tag;
    const Count lanes = hn::Lanes(tag);
    const auto zero = hn::Zero(tag);
    const bool tieIsPositive = answerFor(0, tie) > 0;
    Count wrong = 0;
    Count row = 0;
    for (; row + lanes <= rows.count && wrong < enough; row += lanes) {
        const auto z = activations(std::span(neuron.weights), neuron.bias, rows, row);
        const auto answeredPositive = tieIsPositive ? hn::Ge(z, zero) : hn::Gt(z, zero);
        const auto positive = hn::Gt(hn::LoadU(tag, rows.labels + row), zero);
        wrong += hn::CountTrue(tag, hn::Xor(answeredPositive, positive));
    }
    for (; row < rows.count && wrong < enough; ++row)
        wrong += answerFor(activation(neuron, rows, row), tie) != rows.labels[row];
    return wrong;
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(sweepRows);
HWY_EXPORT(countWrongRows);

Swept sweep(const Rule& rule, Neuron& neuron, const Rows& rows, Count first, Count last,
            Count maxCorrections) {
    return HWY_DYNAMIC_DISPATCH(sweepRows)(rule, neuron, rows, first, last, maxCorrections);
}

Count countWrong(const Neuron& neuron, Tie tie, const Rows& rows, Count enough) {
    return HWY_DYNAMIC_DISPATCH(countWrongRows)(neuron, tie, rows, enough);
}

}  // namespace plab
#endif
