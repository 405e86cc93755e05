#include "core/training/packed_sweep.h"

#include <algorithm>
#include <cmath>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/packed_sweep.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)
namespace hn = hwy::HWY_NAMESPACE;

/// A neuron that estimates z from a coarse row, in single precision and in any order of summing.
/// It also knows how far off that can be, so only a z that is too close to call needs the slow sum.
class EstimatingNeuron {
public:
    EstimatingNeuron(const Neuron& neuron, const Rows& rows)
        : rows_(rows),
          packed_(*rows.packed),
          weights_(packed_.width()),
          singles_(packed_.width()),
          bias_(neuron.bias) {
        std::copy(neuron.weights.begin(), neuron.weights.end(), weights_.begin());
        // Each rounding of a sum loses at most 2⁻²⁴ of it, and a coarse value is within half a
        // unit.
        const double roundings = 16.0 + static_cast<double>(packed_.width()) / hn::Lanes(Singles());
        errorPerWeight_ =
            packed_.greatest() * roundings * 0x1p-23 + (packed_.isLossless() ? 0 : 0.6);
        changeWeights([](auto weights, Count /*at*/) HWY_ATTR { return weights; });
    }

    HWY_INLINE double estimate(Count row) const {
        const Singles tag;
        const hn::RebindToSigned<Singles> integers;
        const hn::Rebind<std::int16_t, Singles> shorts;
        const Count lanes = hn::Lanes(tag);
        const std::int16_t* const x = packed_.coarse(row);
        const auto addProduct = [&](Count at, auto sum) HWY_ATTR {
            const auto values =
                hn::ConvertTo(tag, hn::PromoteTo(integers, hn::LoadU(shorts, x + at)));
            return hn::MulAdd(values, hn::LoadU(tag, &singles_[at]), sum);
        };
        auto first = hn::Zero(tag);
        auto second = first;
        Count at = 0;
        for (; at + 2 * lanes <= packed_.width(); at += 2 * lanes) {
            first = addProduct(at, first);
            second = addProduct(at + lanes, second);
        }
        if (at < packed_.width()) first = addProduct(at, first);
        return hn::GetLane(hn::SumOfLanes(tag, hn::Add(first, second))) + bias_;
    }

    /// Whether an estimate that is this far from a bound lies on the same side of it as z does.
    bool isClear(double distance) const { return std::abs(distance) > error_; }

    double exactZ(Count row) const {
        return activation(std::span<const double>(weights_.data(), rows_.features), bias_, rows_,
                          row);
    }

    /// z, or an estimate that has its sign.
    HWY_INLINE double z(Count row) const {
        const double estimated = estimate(row);
        return isClear(estimated) ? estimated : exactZ(row);
    }

    HWY_INLINE void correct(const Rule& rule, Count row) {
        const Doubles tag;
        const auto factor = hn::Set(tag, rule.weightChange(rows_.labels[row], 1));
        bias_ += rule.biasChange(rows_.labels[row]);
        if (!packed_.isLossless())
            return changeWeights([&, x = packed_.precise(row)](auto weights, Count at) HWY_ATTR {
                return hn::Add(weights, hn::Mul(factor, hn::LoadU(tag, x + at)));
            });
        changeWeights([&, x = packed_.coarse(row)](auto weights, Count at) HWY_ATTR {
            const auto integers =
                hn::PromoteTo(hn::Rebind<std::int32_t, Doubles>(),
                              hn::LoadU(hn::Rebind<std::int16_t, Doubles>(), x + at));
            return hn::Add(weights, hn::Mul(factor, hn::PromoteTo(tag, integers)));
        });
    }

    void copyTo(Neuron& neuron) const {
        std::copy_n(weights_.begin(), rows_.features, neuron.weights.begin());
        neuron.bias = bias_;
    }

private:
    using Singles = hn::CappedTag<float, 16>;
    using Doubles = hn::CappedTag<double, 8>;

    template <class Change>
    HWY_INLINE void changeWeights(Change change) {
        const Doubles tag;
        const hn::Rebind<float, Doubles> halves;
        double* const weights = weights_.data();
        float* const singles = singles_.data();
        const double* const units = packed_.units().data();
        auto sizes = hn::Zero(tag);
        for (Count at = 0, width = packed_.width(); at < width; at += hn::Lanes(tag)) {
            const auto changed = change(hn::LoadU(tag, weights + at), at);
            hn::StoreU(changed, tag, weights + at);
            const auto perUnit = hn::Mul(changed, hn::LoadU(tag, units + at));
            hn::StoreU(hn::DemoteTo(halves, perUnit), halves, singles + at);
            sizes = hn::Add(sizes, hn::Abs(perUnit));
        }
        const double size = hn::GetLane(hn::SumOfLanes(tag, sizes));
        // Single precision overflows and vanishes much sooner, and then no estimate is trusted.
        error_ = size < 1e30 ? size * errorPerWeight_ + std::abs(bias_) * 0x1p-50 + 1e-30
                             : std::numeric_limits<double>::infinity();
    }

    const Rows& rows_;
    const PackedRows& packed_;
    std::vector<double> weights_;
    /// The weights for each unit of a coarse row.
    std::vector<float> singles_;
    double bias_;
    double errorPerWeight_ = 0;
    double error_ = 0;
};

HWY_FLATTEN Swept sweepPackedRows(const Rule& rule, Neuron& neuron, const RowStretch& stretch,
                                  Count maxCorrections) {
    EstimatingNeuron estimator(neuron, stretch.rows);
    Swept done;
    while (stretch.first + done.visits < stretch.last && done.corrections < maxCorrections) {
        const Count row = stretch.row(stretch.first + done.visits++);
        const double label = stretch.rows.labels[row];
        const double beyondMargin = label * estimator.estimate(row) - rule.margin;
        if (estimator.isClear(beyondMargin) ? beyondMargin > 0
                                            : !rule.corrects(estimator.exactZ(row), label))
            continue;
        estimator.correct(rule, row);
        ++done.corrections;
    }
    estimator.copyTo(neuron);
    return done;
}

HWY_FLATTEN Count countWrongPackedRows(const Neuron& neuron, Tie tie, const Rows& rows,
                                       Count enough) {
    const EstimatingNeuron estimator(neuron, rows);
    Count wrong = 0;
    for (Count row = 0; row < rows.count && wrong < enough; ++row)
        wrong += answerFor(estimator.z(row), tie) != rows.labels[row];
    return wrong;
}

HWY_FLATTEN void sumPackedRows(const Neuron& neuron, const Rows& rows, double* z) {
    const EstimatingNeuron estimator(neuron, rows);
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

Swept sweepPacked(const Rule& rule, Neuron& neuron, const RowStretch& stretch,
                  Count maxCorrections) {
    return HWY_DYNAMIC_DISPATCH(sweepPackedRows)(rule, neuron, stretch, maxCorrections);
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
