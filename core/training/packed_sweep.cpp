#include "core/training/packed_sweep.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/packed_sweep.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/cache_control.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)
namespace hn = hwy::HWY_NAMESPACE;

using Singles = hn::CappedTag<float, 16>;
using Doubles = hn::CappedTag<double, 8>;
template <class Number>
using Aligned = decltype(hwy::AllocateAligned<Number>(0));

template <class Number>
Aligned<Number> zeros(Count size) {
    Aligned<Number> numbers = hwy::AllocateAligned<Number>(size);
    if (!numbers) throw std::bad_alloc();
    std::fill_n(numbers.get(), size, 0);
    return numbers;
}

HWY_INLINE hn::Vec<Singles> loadSingles(const std::int16_t* coarse) {
    const hn::Rebind<std::int16_t, Singles> shorts;
    return hn::ConvertTo(Singles(),
                         hn::PromoteTo(hn::RebindToSigned<Singles>(), hn::Load(shorts, coarse)));
}

/// A neuron that estimates z from a coarse row, in single precision and in any order of summing.
/// It also knows how far off that can be, so only a z that is too close to call needs the slow sum.
/// A correction changes the estimating weights at once. The true weights take several corrections
/// together, in their order, so that no visit waits for a row of doubles to come from memory.
class EstimatingNeuron {
public:
    /// The rule matters only if there will be corrections.
    EstimatingNeuron(const Neuron& neuron, const Rows& rows, const Rule& rule = {.weightStep = 0})
        : rows_(rows),
          packed_(*rows.packed),
          rule_(rule),
          width_(packed_.width()),
          weights_(zeros<double>(width_)),
          singles_(zeros<float>(width_)),
          steps_(zeros<float>(width_)),
          bias_(neuron.bias) {
        std::ranges::copy(neuron.weights, weights_.get());
        // Each rounding loses at most 2⁻²⁴ of a number, and a coarse value is within half a unit.
        const double roundings =
            16.0 + mostPending + static_cast<double>(width_) / hn::Lanes(Singles());
        errorPerWeight_ =
            packed_.greatest() * roundings * 0x1p-23 + (packed_.isLossless() ? 0 : 0.6);
        const double steps = storeSingles(steps_.get(), [&](Count at) HWY_ATTR {
            return hn::Mul(hn::Set(Doubles(), rule.weightStep), unitsAt(at));
        });
        growth_ = steps * packed_.greatest();
        // The weights grow, and the estimating ones also drift from them.
        errorPerCorrection_ = 2 * growth_ * errorPerWeight_ + rule.biasStep * 0x1p-50;
        refreshEstimates();
    }

    /// z, or an estimate that has its sign.
    HWY_INLINE double z(Count row) {
        const double estimated = estimatedSum(row) + bias_;
        return std::abs(estimated) > error_ ? estimated : exactZ(row);
    }

    HWY_INLINE bool needsCorrection(Count row) {
        const double label = rows_.labels[row];
        const double signedSum = label * estimatedSum(row);
        const double bound = rule_.margin - label * bias_;
        if (signedSum > bound + error_) return false;
        return signedSum < bound - error_ || rule_.corrects(exactZ(row), label);
    }

    HWY_INLINE void correct(Count row) {
        const Singles tag;
        const double label = rows_.labels[row];
        const auto sign = hn::Set(tag, static_cast<float>(label));
        const std::int16_t* const x = packed_.coarse(row);
        float* const singles = singles_.get();
        const float* const steps = steps_.get();
        for (Count at = 0, width = width_; at < width; at += hn::Lanes(tag)) {
            const auto step = hn::Mul(sign, hn::Load(tag, steps + at));
            hn::Store(hn::MulAdd(step, loadSingles(x + at), hn::Load(tag, singles + at)), tag,
                      singles + at);
        }
        bias_ += rule_.biasChange(label);
        error_ += errorPerCorrection_;
        pending_[pendingCount_++] = {rule_.weightChange(label, 1), x, packed_.original(row)};
        // The processor fetches the rest of a longer row by itself.
        if (!packed_.isLossless())
            for (Count at = 0; at < std::min<Count>(width_, 64); at += 8)
                hwy::Prefetch(packed_.original(row) + at);
        if (pendingCount_ == mostPending) applyPending();
    }

    void copyTo(Neuron& neuron) {
        applyPending();
        std::copy_n(weights_.get(), rows_.features, neuron.weights.begin());
        neuron.bias = bias_;
    }

private:
    static constexpr int mostPending = 16;

    /// A correction that the true weights have yet to take.
    struct Pending {
        double factor;
        const std::int16_t* coarse;
        const double* original;
    };

    /// w·x, to within `error_`.
    HWY_INLINE double estimatedSum(Count row) const {
        const Singles tag;
        const Count lanes = hn::Lanes(tag);
        const std::int16_t* const x = packed_.coarse(row);
        const float* const w = singles_.get();
        auto first = hn::Mul(loadSingles(x), hn::Load(tag, w));
        auto second = hn::Mul(loadSingles(x + lanes), hn::Load(tag, w + lanes));
        for (Count at = 2 * lanes; at < width_; at += 2 * lanes) {
            first = hn::MulAdd(loadSingles(x + at), hn::Load(tag, w + at), first);
            second = hn::MulAdd(loadSingles(x + at + lanes), hn::Load(tag, w + at + lanes), second);
        }
        return hn::GetLane(hn::SumOfLanes(tag, hn::Add(first, second)));
    }

    double exactZ(Count row) {
        applyPending();
        return activation(std::span<const double>(weights_.get(), rows_.features), bias_, rows_,
                          row);
    }

    HWY_INLINE hn::Vec<Doubles> unitsAt(Count at) const {
        return hn::LoadU(Doubles(), &packed_.units()[at]);
    }

    /// Stores `numbers(at)` times the units in single precision, and returns the sum of their
    /// sizes.
    template <class Numbers>
    HWY_INLINE double storeSingles(float* out, Numbers numbers) const {
        const Doubles tag;
        const hn::Rebind<float, Doubles> halves;
        auto sizes = hn::Zero(tag);
        for (Count at = 0; at < width_; at += hn::Lanes(tag)) {
            const auto perUnit = hn::Mul(numbers(at), unitsAt(at));
            hn::Store(hn::DemoteTo(halves, perUnit), halves, out + at);
            sizes = hn::Add(sizes, hn::Abs(perUnit));
        }
        return hn::GetLane(hn::SumOfLanes(tag, sizes));
    }

    void refreshEstimates() {
        const double size = storeSingles(
            singles_.get(), [&](Count at) HWY_ATTR { return hn::Load(Doubles(), &weights_[at]); });
        // Single precision overflows and vanishes much sooner, and then no estimate is trusted.
        error_ = size + mostPending * growth_ < 1e30
                     ? size * errorPerWeight_ + std::abs(bias_) * 0x1p-50 + 1e-28
                     : std::numeric_limits<double>::infinity();
    }

    /// `values(correction, at)` loads one vector of that correction's row.
    template <class Values>
    HWY_INLINE void addPending(Values values) {
        const Doubles tag;
        const Count lanes = hn::Lanes(tag);
        double* const weights = weights_.get();
        for (Count at = 0; at < width_; at += 2 * lanes) {
            auto low = hn::Load(tag, weights + at);
            auto high = hn::Load(tag, weights + at + lanes);
            for (const Pending& correction : std::span(pending_).first(pendingCount_)) {
                const auto factor = hn::Set(tag, correction.factor);
                low = hn::Add(low, hn::Mul(factor, values(correction, at)));
                high = hn::Add(high, hn::Mul(factor, values(correction, at + lanes)));
            }
            hn::Store(low, tag, weights + at);
            hn::Store(high, tag, weights + at + lanes);
        }
    }

    void applyPending() {
        if (pendingCount_ == 0) return;
        const Doubles tag;
        const auto original = [&](const Pending& correction, Count at)
                                  HWY_ATTR { return hn::LoadU(tag, correction.original + at); };
        if (packed_.isLossless()) {
            addPending([&](const Pending& correction, Count at) HWY_ATTR {
                const hn::Rebind<std::int16_t, Doubles> shorts;
                const hn::Rebind<std::int32_t, Doubles> integers;
                return hn::PromoteTo(
                    tag, hn::PromoteTo(integers, hn::Load(shorts, correction.coarse + at)));
            });
        } else if (const std::optional<double> scale = packed_.scale()) {
            addPending([&](const Pending& correction, Count at) HWY_ATTR {
                return hn::Round(hn::Mul(original(correction, at), hn::Set(tag, *scale)));
            });
        } else {
            addPending(original);
        }
        pendingCount_ = 0;
        refreshEstimates();
    }

    const Rows& rows_;
    const PackedRows& packed_;
    Rule rule_;
    Count width_;
    Aligned<double> weights_;
    /// The estimating weights: those for one unit of a coarse row.
    Aligned<float> singles_;
    /// What a correction adds to an estimating weight, for one unit of a positive row.
    Aligned<float> steps_;
    double bias_;
    std::array<Pending, mostPending> pending_{};
    int pendingCount_ = 0;
    /// The most that a correction adds to the sum of the estimating weights' sizes.
    double growth_ = 0;
    double errorPerWeight_ = 0;
    double errorPerCorrection_ = 0;
    double error_ = 0;
};

HWY_FLATTEN Swept sweepPackedRows(const Rule& rule, Neuron& neuron, const RowStretch& stretch,
                                  Count maxCorrections, Count* corrected) {
    EstimatingNeuron estimator(neuron, stretch.rows, rule);
    Swept done;
    while (stretch.first + done.visits < stretch.last && done.corrections < maxCorrections) {
        const Count place = stretch.first + done.visits++;
        const Count row = stretch.row(place);
        if (!estimator.needsCorrection(row)) continue;
        estimator.correct(row);
        if (corrected) corrected[done.corrections] = place;
        ++done.corrections;
    }
    estimator.copyTo(neuron);
    return done;
}

HWY_FLATTEN Count countWrongPackedRows(const Neuron& neuron, Tie tie, const Rows& rows,
                                       Count enough) {
    EstimatingNeuron estimator(neuron, rows);
    Count wrong = 0;
    for (Count row = 0; row < rows.count && wrong < enough; ++row)
        wrong += answerFor(estimator.z(row), tie) != rows.labels[row];
    return wrong;
}

HWY_FLATTEN void sumPackedRows(const Neuron& neuron, const Rows& rows, double* z) {
    EstimatingNeuron estimator(neuron, rows);
    for (Count row = 0; row < rows.count; ++row) z[row] = estimator.z(row);
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {
namespace {

/// Every z is then the bias. No estimate can tell that from a tie, so each would need the slow sum.
bool hasZeroWeights(const Neuron& neuron) {
    return std::ranges::none_of(neuron.weights, std::identity());
}

}  // namespace

HWY_EXPORT(sweepPackedRows);
HWY_EXPORT(countWrongPackedRows);
HWY_EXPORT(sumPackedRows);

Swept sweepPacked(const Rule& rule, Neuron& neuron, const RowStretch& stretch, Count maxCorrections,
                  Count* correctedPlaces) {
    return HWY_DYNAMIC_DISPATCH(sweepPackedRows)(rule, neuron, stretch, maxCorrections,
                                                 correctedPlaces);
}

Count countWrongPacked(const Neuron& neuron, Tie tie, const Rows& rows, Count enough) {
    if (hasZeroWeights(neuron))
        return std::count(rows.labels, rows.labels + rows.count, -answerFor(neuron.bias, tie));
    return HWY_DYNAMIC_DISPATCH(countWrongPackedRows)(neuron, tie, rows, enough);
}

void sumPacked(const Neuron& neuron, const Rows& rows, double* z) {
    if (hasZeroWeights(neuron)) return std::fill(z, z + rows.count, neuron.bias);
    HWY_DYNAMIC_DISPATCH(sumPackedRows)(neuron, rows, z);
}

}  // namespace plab
#endif
