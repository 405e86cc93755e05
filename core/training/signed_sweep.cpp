#include "core/training/signed_sweep.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/decimal.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/signed_sweep.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)
namespace hn = hwy::HWY_NAMESPACE;

/// The first row from `row` on whose y·z is no more than the margin. Near `last`, it may stop
/// sooner.
Count nextSuspect(const SignedRows& rows, Count row, Count last, const Neuron& neuron,
                  double margin) {
    const hn::CappedTag<double, 8> tag;
    const hn::Rebind<std::int32_t, decltype(tag)> integers;
    const hn::Rebind<std::int8_t, decltype(tag)> bytes;
    const Count lanes = hn::Lanes(tag);
    const auto w1 = hn::Set(tag, neuron.weights[0]);
    const auto w2 = hn::Set(tag, neuron.weights[1]);
    const auto bias = hn::Set(tag, neuron.bias);
    for (; row + lanes <= last; row += lanes) {
        const auto x1 = hn::PromoteTo(tag, hn::LoadU(integers, &rows.first[row]));
        const auto x2 = hn::PromoteTo(tag, hn::LoadU(integers, &rows.second[row]));
        const auto y =
            hn::PromoteTo(tag, hn::PromoteTo(integers, hn::LoadU(bytes, &rows.labels[row])));
        const auto signedZ = hn::MulAdd(bias, y, hn::MulAdd(w2, x2, hn::Mul(w1, x1)));
        const auto suspect = hn::Le(signedZ, hn::Set(tag, margin));
        if (!hn::AllFalse(tag, suspect)) return row + hn::FindFirstTrue(tag, suspect);
    }
    return row;
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(nextSuspect);

namespace {

/// Unsigned, so that overflow is defined. The trainer replays any stretch that may have overflowed
/// one step at a time, and one step from numbers that `canSweepSigned` accepts cannot wrap a
/// weight.
using Word = std::uint64_t;

/// The weights and the bias; or a signed row and its label; or what a correction adds.
struct Triple {
    Word first;
    Word second;
    Word third;

    Word dot(const Triple& other) const {
        return first * other.first + second * other.second + third * other.third;
    }
    void addWhere(Word mask, const Triple& other) {
        first += mask & other.first;
        second += mask & other.second;
        third += mask & other.third;
    }
};

Word doubled(double whole) {
    return 2 * static_cast<Word>(static_cast<std::int64_t>(whole));
}

double halved(Word word) {
    return static_cast<double>(static_cast<std::int64_t>(word) >> 1);
}

/// All ones if the number is negative, and otherwise zero.
Word maskIfNegative(Word word) {
    return static_cast<std::int64_t>(word) >> 63;
}

/// The rule with every number doubled, so that each z is even.
struct DoubledRule {
    explicit DoubledRule(const Rule& rule)
        : weightStep(doubled(rule.weightStep)),
          biasStep(doubled(rule.biasStep)),
          tieShift(static_cast<Word>(rule.corrects(0, -1)) -
                   static_cast<Word>(rule.corrects(0, 1))),
          leastAccepted(doubled(rule.margin) + (tieShift == 0 ? 1 : 0)) {}

    Word weightStep;
    Word biasStep;
    /// 1, 0 or −1. Added to the bias, it settles a tie and changes the sign of no other z.
    Word tieShift;
    /// The least y·z that needs no correction.
    Word leastAccepted;
};

/// Visits rows [first, last) with no branch, so a correction costs no more than any other visit.
/// Returns the number of corrections.
template <bool Records>
[[gnu::noinline]] Count visitEach(const DoubledRule rule, Neuron& neuron, const SignedRows& rows,
                                  Count first, Count last, Count* corrected) {
    Triple line{doubled(neuron.weights[0]), doubled(neuron.weights[1]),
                doubled(neuron.bias) + rule.tieShift};
    Count corrections = 0;
    const auto rowAt = [&](Count row) {
        return Triple{static_cast<Word>(rows.first[row]), static_cast<Word>(rows.second[row]),
                      static_cast<Word>(rows.labels[row])};
    };
    const auto changeFor = [&](const Triple& x) {
        return Triple{rule.weightStep * x.first, rule.weightStep * x.second,
                      rule.biasStep * x.third};
    };
    const auto finishVisit = [&](Count row, Word corrects, const Triple& change) {
        line.addWhere(corrects, change);
        if (Records) corrected[corrections] = row;
        corrections -= static_cast<Count>(corrects);
    };
    Count row = first;
    // The second row of a pair need not wait for the new weights: correcting for the first row
    // adds a known amount to its y·z.
    for (; row + 1 < last; row += 2) {
        const Triple a = rowAt(row);
        const Triple b = rowAt(row + 1);
        const Triple change = changeFor(a);
        const Word correctsA = maskIfNegative(line.dot(a) - rule.leastAccepted);
        const Word correctsB =
            maskIfNegative(line.dot(b) - rule.leastAccepted + (correctsA & change.dot(b)));
        finishVisit(row, correctsA, change);
        finishVisit(row + 1, correctsB, changeFor(b));
    }
    if (row < last)
        finishVisit(row, maskIfNegative(line.dot(rowAt(row)) - rule.leastAccepted),
                    changeFor(rowAt(row)));
    neuron.weights[0] = halved(line.first);
    neuron.weights[1] = halved(line.second);
    neuron.bias = halved(line.third - rule.tieShift);
    return corrections;
}

}  // namespace

bool canSweepSigned(const Rule& rule, const Neuron& neuron, const Rows& rows) {
    return rows.signedRows &&
           std::ranges::all_of(
               std::array{neuron.weights[0], neuron.weights[1], neuron.bias,
                          rule.weightStep * std::max(1.0, rows.signedRows->greatest), rule.biasStep,
                          rule.margin},
               [](double number) { return std::abs(number) < exactLimit; });
}

Swept sweepSigned(const Rule& rule, Neuron& neuron, const RowStretch& stretch, Count maxCorrections,
                  Count* correctedPlaces) {
    constexpr Count shortestBurst = 8;
    constexpr Count longestBurst = 512;
    const SignedRows& rows = *stretch.rows.signedRows;
    const DoubledRule doubledRule(rule);
    Count row = stretch.first;
    Count corrections = 0;
    // Searching for the next correction pays only while they are rare. While they are common, rows
    // are simply visited, in ever longer bursts.
    Count burst = shortestBurst;
    while (row < stretch.last && corrections < maxCorrections) {
        if (burst == shortestBurst)
            row = HWY_DYNAMIC_DISPATCH(nextSuspect)(rows, row, stretch.last, neuron, rule.margin);
        const Count end = row + std::min({burst, stretch.last - row, maxCorrections - corrections});
        const Count made = correctedPlaces
                               ? visitEach<true>(doubledRule, neuron, rows, row, end,
                                                 correctedPlaces + corrections)
                               : visitEach<false>(doubledRule, neuron, rows, row, end, nullptr);
        row = end;
        corrections += made;
        burst =
            std::clamp(made > 1 + burst / 24 ? 4 * burst : burst / 4, shortestBurst, longestBurst);
    }
    return {row - stretch.first, corrections};
}

}  // namespace plab
#endif
