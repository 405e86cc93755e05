#include "core/training/sweep.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <limits>

#include "core/decimal.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/sweep.cpp"
// clang-format off
#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, 8>;
using Singles = hn::CappedTag<float, 16>;

// A row is a *suspect* if it may need correcting. Narrow rows and wide rows each have a quick way
// to find the next suspect, and `Rule::visit` then judges it.

/// `nextSuspect` takes a place of the stretch, and gives the first from there on that is worth a
/// `visit`.
HWY_INLINE Swept visitSuspects(const RowStretch& stretch, Count maxCorrections, Count* corrected,
                               auto nextSuspect, auto visit) {
    Count place = stretch.first;
    Count corrections = 0;
    while (corrections < maxCorrections && (place = nextSuspect(place)) < stretch.last) {
        if (!visit(place++)) continue;
        if (corrected) corrected[corrections] = place - 1;
        ++corrections;
    }
    return {place - stretch.first, corrections};
}

/// w·x for four vectors of neighbouring rows, with the roundings of `activation`. Comparing it with
/// −b gives the sign of z exactly, one addition sooner.
HWY_INLINE void forFourVectors(const auto& weights, const Rows& rows, Count first, auto use) {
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

/// One bit for each suspect among four vectors of rows. Their sums run side by side, so four take
/// little longer than one; and among so many rows a suspect is so likely on hard data, and so
/// unlikely on easy data, that the branch on it is predicted either way.
HWY_INLINE std::uint64_t suspectBits(const auto& weights, double bias, double margin,
                                     const Rows& rows, Count first) {
    const Doubles tag;
    const Count lanes = hn::Lanes(tag);
    std::uint64_t found = 0;
    forFourVectors(weights, rows, first, [&](int index, auto sums) HWY_ATTR {
        const auto signs =
            hn::And(hn::LoadU(tag, rows.labels + first + index * lanes), hn::SignBit(tag));
        const auto suspect =
            margin > 0
                ? hn::Le(hn::Xor(hn::Add(sums, hn::Set(tag, bias)), signs), hn::Set(tag, margin))
                : hn::Le(hn::Xor(sums, signs), hn::Xor(hn::Set(tag, -bias), signs));
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(tag, suspect, bits.data());
        found |= std::uint64_t{bits[0]} << (index * lanes);
    });
    return found;
}

HWY_FLATTEN Swept sweepNarrow(const Rule rule, Neuron& neuron, const RowStretch stretch,
                              Count maxCorrections, Count* corrected) {
    const Rows& rows = stretch.rows;
    const Count block = 4 * hn::Lanes(Doubles());
    return withLocalNeuron(neuron, [&](auto& weights, double& bias) HWY_ATTR {
        // Near the end, where no whole block is left, every row is a suspect.
        const auto nextSuspect = [&](Count row) HWY_ATTR {
            for (; row + block <= stretch.last; row += block)
                if (const std::uint64_t found = suspectBits(weights, bias, rule.margin, rows, row))
                    return row + std::countr_zero(found);
            return row;
        };
        return visitSuspects(
            stretch, maxCorrections, corrected, nextSuspect, [&](Count row) HWY_ATTR {
                return rule.visit(weights, bias, rows.narrowRow(row), rows.labels[row]);
            });
    });
}

HWY_FLATTEN Count countWrongNarrow(const Neuron& neuron, Tie tie, const Rows& rows, Count enough) {
    const Doubles tag;
    const Count lanes = hn::Lanes(tag);
    const auto zero = hn::Zero(tag);
    const auto threshold = hn::Set(tag, -neuron.bias);
    const bool tieIsPositive = answerFor(0, tie) > 0;
    Count wrong = 0;
    Count row = 0;
    for (; row + 4 * lanes <= rows.count && wrong < enough; row += 4 * lanes)
        forFourVectors(neuron.weights, rows, row, [&](int index, auto sums) HWY_ATTR {
            const auto answeredPositive =
                tieIsPositive ? hn::Ge(sums, threshold) : hn::Gt(sums, threshold);
            const auto positive = hn::Gt(hn::LoadU(tag, rows.labels + row + index * lanes), zero);
            wrong += hn::CountTrue(tag, hn::Xor(answeredPositive, positive));
        });
    for (; row < rows.count && wrong < enough; ++row)
        wrong += answerFor(activation(neuron, rows, row), tie) != rows.labels[row];
    return wrong;
}

HWY_FLATTEN void sumNarrow(const Neuron& neuron, const Rows& rows, double* z) {
    const Doubles tag;
    const Count lanes = hn::Lanes(tag);
    Count row = 0;
    for (; row + 4 * lanes <= rows.count; row += 4 * lanes)
        forFourVectors(neuron.weights, rows, row, [&](int index, auto sums) HWY_ATTR {
            hn::StoreU(hn::Add(sums, hn::Set(tag, neuron.bias)), tag, z + row + index * lanes);
        });
    for (; row < rows.count; ++row) z[row] = activation(neuron, rows, row);
}

template <class Number>
auto zeros(Count size) {
    auto numbers = hwy::AllocateAligned<Number>(size);
    if (!numbers) throw std::bad_alloc();
    std::fill_n(numbers.get(), size, 0);
    return numbers;
}

/// A neuron that can estimate a wide row's z from its coarse copy, in single precision and in any
/// order of summing. It also knows how far off that can be.
class WideNeuron {
public:
    WideNeuron(const Neuron& neuron, const PackedRows& rows)
        : bias(neuron.bias),
          rows_(rows),
          padded_(zeros<double>(rows.width())),
          singles_(zeros<float>(rows.width())) {
        weights = {padded_.get(), neuron.weights.size()};
        std::ranges::copy(neuron.weights, weights.begin());
        // Each rounding loses at most 2⁻²⁴ of a number, and a coarse value is within half a unit.
        const double roundings = 16 + static_cast<double>(rows.width()) / hn::Lanes(Singles());
        errorPerWeight_ = rows.greatest() * roundings * 0x1p-23 + (rows.isLossless() ? 0 : 0.6);
        refresh();
    }

    std::span<double> weights;
    double bias;

    /// Call it after a change of the weights or the bias.
    HWY_INLINE void refresh() {
        const double* const padded = padded_.get();
        const double* const units = rows_.units().data();
        float* const singles = singles_.get();
        const Count width = rows_.width();
#pragma omp simd
        for (Count at = 0; at < width; ++at)
            singles[at] = static_cast<float>(padded[at] * units[at]);
        const Singles tag;
        auto sizes = hn::Zero(tag);
        for (Count at = 0; at < width; at += hn::Lanes(tag))
            sizes = hn::Add(sizes, hn::Abs(hn::Load(tag, singles + at)));
        size_ = hn::GetLane(hn::SumOfLanes(tag, sizes));
        // Single precision overflows and vanishes much sooner, and then no estimate is trusted.
        error_ = size_ < 1e30 ? size_ * errorPerWeight_ + std::abs(bias) * 0x1p-50 + 1e-28
                              : std::numeric_limits<double>::infinity();
    }

    /// No sum on the way to any row's w·x is greater than this.
    double greatestSum() const { return size_ * rows_.greatest(); }
    double error() const { return error_; }

    HWY_INLINE double estimateZ(Count row) const {
        const Singles tag;
        const Count lanes = hn::Lanes(tag);
        const auto addProducts = [&, x = rows_.coarse(row)](Count at, auto sums) HWY_ATTR {
            const auto shorts = hn::Load(hn::Rebind<std::int16_t, Singles>(), x + at);
            const auto values =
                hn::ConvertTo(tag, hn::PromoteTo(hn::RebindToSigned<Singles>(), shorts));
            return hn::MulAdd(values, hn::Load(tag, &singles_[at]), sums);
        };
        auto first = hn::Zero(tag);
        auto second = hn::Zero(tag);
        for (Count at = 0; at < rows_.width(); at += 2 * lanes) {
            first = addProducts(at, first);
            second = addProducts(at + lanes, second);
        }
        return hn::GetLane(hn::SumOfLanes(tag, hn::Add(first, second))) + bias;
    }

private:
    const PackedRows& rows_;
    /// The weights, and then zeros up to the width of a coarse row.
    decltype(zeros<double>(0)) padded_;
    /// The weights for one unit of a coarse row, and the sum of their sizes.
    decltype(zeros<float>(0)) singles_;
    double size_ = 0;
    double errorPerWeight_ = 0;
    double error_ = 0;
};

HWY_FLATTEN Swept sweepWide(const Rule rule, Neuron& neuron, const RowStretch stretch,
                            Count maxCorrections, Count* corrected) {
    const Rows& rows = stretch.rows;
    const PackedRows& packed = *rows.packed;
    WideNeuron wide(neuron, packed);
    const auto room = zeros<double>(packed.width());
    const auto nextSuspect = [&](Count place) HWY_ATTR {
        for (; place < stretch.last; ++place) {
            const Count row = stretch.row(place);
            if (!(rows.labels[row] * wide.estimateZ(row) > rule.margin + wide.error())) break;
        }
        return place;
    };
    const auto visit = [&](Count place) HWY_ATTR {
        const Count row = stretch.row(place);
        const double* const x = packed.unpack(row, room.get());
        const std::span padded(wide.weights.data(), packed.width());
        const bool moved = rule.isExact && wide.greatestSum() < exactLimit / 2
                               ? rule.visit(padded, wide.bias, WholeRow{x}, rows.labels[row])
                               : rule.visit(wide.weights, wide.bias, x, rows.labels[row]);
        if (moved) wide.refresh();
        return moved;
    };
    const Swept done = visitSuspects(stretch, maxCorrections, corrected, nextSuspect, visit);
    std::ranges::copy(wide.weights, neuron.weights.begin());
    neuron.bias = wide.bias;
    return done;
}

HWY_FLATTEN void sumWide(const Neuron& neuron, const Rows& rows, double* z) {
    // Every z is then the bias. No estimate can tell that from a tie, so each would need the slow
    // sum.
    if (std::ranges::none_of(neuron.weights, std::identity()))
        return std::fill(z, z + rows.count, neuron.bias);
    const WideNeuron wide(neuron, *rows.packed);
    for (Count row = 0; row < rows.count; ++row) {
        z[row] = wide.estimateZ(row);
        if (!(std::abs(z[row]) > wide.error())) z[row] = activation(neuron, rows, row);
    }
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(sweepNarrow);
HWY_EXPORT(sweepWide);
HWY_EXPORT(countWrongNarrow);
HWY_EXPORT(sumNarrow);
HWY_EXPORT(sumWide);

Swept sweep(const Rule& rule, Neuron& neuron, const RowStretch& stretch, Count maxCorrections,
            Count* correctedPlaces) {
    assert(maxCorrections >= 1 && (stretch.rows.packed || !stretch.order));
    const auto quickest =
        stretch.rows.packed ? HWY_DYNAMIC_DISPATCH(sweepWide) : HWY_DYNAMIC_DISPATCH(sweepNarrow);
    return quickest(rule, neuron, stretch, maxCorrections, correctedPlaces);
}

Count countWrong(const Neuron& neuron, Tie tie, const Rows& rows, Count enough) {
    if (!rows.packed) return HWY_DYNAMIC_DISPATCH(countWrongNarrow)(neuron, tie, rows, enough);
    Count wrong = 0;
    for (const double* label = rows.labels; const double z : sumsOfRows(neuron, rows))
        wrong += answerFor(z, tie) != *label++;
    return wrong;
}

std::vector<double> sumsOfRows(const Neuron& neuron, const Rows& rows) {
    std::vector<double> z(rows.count);
    const auto quickest =
        rows.packed ? HWY_DYNAMIC_DISPATCH(sumWide) : HWY_DYNAMIC_DISPATCH(sumNarrow);
    quickest(neuron, rows, z.data());
    return z;
}

}  // namespace plab
#endif
