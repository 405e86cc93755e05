#include "core/analysis/neuron_batch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/analysis/neuron_batch.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, 8>;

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
    const auto change1 = hn::Set(tag, rule.weightStep * label * rows.at(row, 0));
    const auto change2 = hn::Set(tag, rule.weightStep * label * rows.at(row, 1));
    const auto biasChange = hn::Set(tag, rule.biasStep * label);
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

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(sweepBatch);

void sweep(const Rule& rule, NeuronBatch& neurons, const Rows& rows, Count first, Count last) {
    HWY_DYNAMIC_DISPATCH(sweepBatch)(rule, neurons, rows, first, last);
}

}  // namespace plab
#endif
