#include "core/training/sweep.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

#include "core/training/packed_sweep.h"
#include "core/training/signed_sweep.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/sweep.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, 8>;

/// w·x for four vectors of neighbouring rows, with the roundings of `activation`. Comparing it with
/// −b gives the sign of z exactly, one addition sooner.
template <std::size_t Extent, class Use>
HWY_INLINE void forFourVectors(std::span<const double, Extent> weights, const Rows& rows,
                               Count first, Use use) {
    const Doubles tag;
    const Count lanes = hn::Lanes(tag);
    const auto product = [&](std::size_t feature, int index) HWY_ATTR {
        return hn::Mul(hn::Set(tag, weights[feature]),
                       hn::LoadU(tag, rows.values + feature * rows.count + first + index * lanes));
    };
    auto a = product(0, 0);
    auto b = product(0, 1);
    auto c = product(0, 2);
    auto d = product(0, 3);
    for (std::size_t feature = 1; feature < weights.size(); ++feature) {
        a = hn::Add(a, product(feature, 0));
        b = hn::Add(b, product(feature, 1));
        c = hn::Add(c, product(feature, 2));
        d = hn::Add(d, product(feature, 3));
    }
    use(0, a);
    use(1, b);
    use(2, c);
    use(3, d);
}

/// One bit for each row of the vector that is on the line, on the wrong side of it, or within the
/// margin.
template <bool HasMargin, class Vector>
HWY_INLINE std::uint64_t suspectBits(Vector sums, double bias, double margin,
                                     const double* labels) {
    const Doubles tag;
    const auto signs = hn::And(hn::LoadU(tag, labels), hn::SignBit(tag));
    const auto suspect =
        HasMargin ? hn::Le(hn::Xor(hn::Add(sums, hn::Set(tag, bias)), signs), hn::Set(tag, margin))
                  : hn::Le(hn::Xor(sums, signs), hn::Xor(hn::Set(tag, -bias), signs));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, suspect, bits.data());
    return bits[0];
}

/// The same for four vectors of neighbouring rows. Their sums run side by side, so four take little
/// longer than one; and among so many rows a suspect is so likely on hard data, and so unlikely on
/// easy data, that the branch on it is predicted either way.
template <bool HasMargin, std::size_t Extent>
HWY_INLINE std::uint64_t suspects(std::span<const double, Extent> weights, double bias,
                                  double margin, const Rows& rows, Count first) {
    const Count lanes = hn::Lanes(Doubles());
    std::uint64_t found = 0;
    forFourVectors(weights, rows, first, [&](int index, auto sums) HWY_ATTR {
        found |= suspectBits<HasMargin>(sums, bias, margin, rows.labels + first + index * lanes)
                 << (index * lanes);
    });
    return found;
}

template <bool HasMargin, std::size_t Extent>
HWY_INLINE Swept sweepWith(Rule rule, std::span<double, Extent> weights, double& bias, Rows rows,
                           Count first, Count last, Count maxCorrections, Count* corrected) {
    const Count lanes = hn::Lanes(Doubles());
    // These let the compiler drop wide rows and the margin from the usual loop.
    if (!rows.values) return {};
    rows.layout.rowStep = 1;
    if (!HasMargin) rule.margin = 0;
    const std::span<const double, Extent> current = weights;
    Count row = first;
    Count corrections = 0;
    while (row < last) {
        if (row + 4 * lanes <= last) {
            const std::uint64_t found = suspects<HasMargin>(current, bias, rule.margin, rows, row);
            if (found == 0) {
                row += 4 * lanes;
                continue;
            }
            row += std::countr_zero(found);
        }
        if (!rule.visit(weights, bias, rows, row++)) continue;
        if (corrected) corrected[corrections] = row - 1;
        if (++corrections == maxCorrections) break;
    }
    return {row - first, corrections};
}

HWY_FLATTEN Swept sweepRows(const Rule& rule, Neuron& neuron, const Rows& rows, Count first,
                            Count last, Count maxCorrections, Count* corrected) {
    if (rule.margin > 0)
        return sweepWith<true>(rule, std::span(neuron.weights), neuron.bias, rows, first, last,
                               maxCorrections, corrected);
    if (rows.features != 2)
        return sweepWith<false>(rule, std::span(neuron.weights), neuron.bias, rows, first, last,
                                maxCorrections, corrected);
    // Local copies stay in registers.
    std::array weights{neuron.weights[0], neuron.weights[1]};
    double bias = neuron.bias;
    const Swept swept = sweepWith<false>(rule, std::span(weights), bias, rows, first, last,
                                         maxCorrections, corrected);
    neuron.weights[0] = weights[0];
    neuron.weights[1] = weights[1];
    neuron.bias = bias;
    return swept;
}

/// One visit by every neuron, with no branch: each lane works out the correction, and keeps it or
/// not.
template <bool TieIsCorrected>
HWY_INLINE void visitWithAll(const Rule& rule, NeuronBatch& neurons, const Rows& rows, Count row) {
    const Doubles tag;
    const hn::RebindToSigned<Doubles> integers;
    const double label = rows.labels[row];
    const auto signed1 = hn::Set(tag, label * rows.at(row, 0));
    const auto signed2 = hn::Set(tag, label * rows.at(row, 1));
    const auto opposite = hn::Set(tag, -label);
    const auto change1 = hn::Set(tag, rule.weightChange(label, rows.at(row, 0)));
    const auto change2 = hn::Set(tag, rule.weightChange(label, rows.at(row, 1)));
    const auto biasChange = hn::Set(tag, rule.biasChange(label));
    for (Count at = 0, size = neurons.size; at < size; at += hn::Lanes(tag)) {
        const auto w1 = hn::Load(tag, &neurons.w1[at]);
        const auto w2 = hn::Load(tag, &neurons.w2[at]);
        const auto bias = hn::Load(tag, &neurons.bias[at]);
        const auto sum = hn::Add(hn::Mul(w1, signed1), hn::Mul(w2, signed2));
        const auto bar = hn::Mul(bias, opposite);
        const auto wrong = TieIsCorrected ? hn::Le(sum, bar) : hn::Lt(sum, bar);
        hn::Store(hn::Add(w1, hn::IfThenElseZero(wrong, change1)), tag, &neurons.w1[at]);
        hn::Store(hn::Add(w2, hn::IfThenElseZero(wrong, change2)), tag, &neurons.w2[at]);
        hn::Store(hn::Add(bias, hn::IfThenElseZero(wrong, biasChange)), tag, &neurons.bias[at]);
        // A true lane is −1 as an integer.
        const auto minusOnes = hn::BitCast(integers, hn::VecFromMask(tag, wrong));
        std::int64_t* const counts = &neurons.corrections[at];
        hn::Store(hn::Sub(hn::Load(integers, counts), minusOnes), integers, counts);
    }
}

HWY_FLATTEN void sweepBatch(const Rule& rule, NeuronBatch& neurons, const Rows& rows, Count first,
                            Count last) {
    for (Count row = first; row < last; ++row) {
        if (needsCorrection(0, rows.labels[row], rule.tie)) {
            visitWithAll<true>(rule, neurons, rows, row);
        } else {
            visitWithAll<false>(rule, neurons, rows, row);
        }
    }
}

HWY_FLATTEN Count countWrongRows(const Neuron& neuron, Tie tie, const Rows& rows, Count enough) {
    const Doubles tag;
    const Count lanes = hn::Lanes(tag);
    const auto zero = hn::Zero(tag);
    const auto threshold = hn::Set(tag, -neuron.bias);
    const bool tieIsPositive = answerFor(0, tie) > 0;
    Count wrong = 0;
    Count row = 0;
    for (; row + 4 * lanes <= rows.count && wrong < enough; row += 4 * lanes)
        forFourVectors(std::span(neuron.weights), rows, row, [&](int index, auto sums) HWY_ATTR {
            const auto answeredPositive =
                tieIsPositive ? hn::Ge(sums, threshold) : hn::Gt(sums, threshold);
            const auto positive = hn::Gt(hn::LoadU(tag, rows.labels + row + index * lanes), zero);
            wrong += hn::CountTrue(tag, hn::Xor(answeredPositive, positive));
        });
    for (; row < rows.count && wrong < enough; ++row)
        wrong += answerFor(activation(neuron, rows, row), tie) != rows.labels[row];
    return wrong;
}

HWY_FLATTEN void sumRows(const Neuron& neuron, const Rows& rows, double* z) {
    const Doubles tag;
    const Count lanes = hn::Lanes(tag);
    Count row = 0;
    for (; row + 4 * lanes <= rows.count; row += 4 * lanes)
        forFourVectors(std::span(neuron.weights), rows, row, [&](int index, auto sums) HWY_ATTR {
            hn::StoreU(hn::Add(sums, hn::Set(tag, neuron.bias)), tag, z + row + index * lanes);
        });
    for (; row < rows.count; ++row) z[row] = activation(neuron, rows, row);
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(sweepRows);
HWY_EXPORT(sweepBatch);
HWY_EXPORT(countWrongRows);
HWY_EXPORT(sumRows);

Swept sweep(const Rule& rule, Neuron& neuron, const RowStretch& stretch, Count maxCorrections,
            Count* correctedPlaces) {
    assert(maxCorrections >= 1 && (stretch.rows.packed || !stretch.order));
    if (stretch.rows.packed)
        return sweepPacked(rule, neuron, stretch, maxCorrections, correctedPlaces);
    if (canSweepSigned(rule, neuron, stretch.rows))
        return sweepSigned(rule, neuron, stretch, maxCorrections, correctedPlaces);
    return HWY_DYNAMIC_DISPATCH(sweepRows)(rule, neuron, stretch.rows, stretch.first, stretch.last,
                                           maxCorrections, correctedPlaces);
}

void sweep(const Rule& rule, NeuronBatch& neurons, const Rows& rows, Count first, Count last) {
    HWY_DYNAMIC_DISPATCH(sweepBatch)(rule, neurons, rows, first, last);
}

Count countWrong(const Neuron& neuron, Tie tie, const Rows& rows, Count enough) {
    if (rows.packed) return countWrongPacked(neuron, tie, rows, enough);
    return HWY_DYNAMIC_DISPATCH(countWrongRows)(neuron, tie, rows, enough);
}

std::vector<double> sumsOfRows(const Neuron& neuron, const Rows& rows) {
    std::vector<double> z(rows.count);
    rows.packed ? sumPacked(neuron, rows, z.data())
                : HWY_DYNAMIC_DISPATCH(sumRows)(neuron, rows, z.data());
    return z;
}

}  // namespace plab
#endif
