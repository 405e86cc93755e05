#include "core/data/packed_rows.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <future>
#include <limits>

#include "core/large_buffer.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/data/packed_rows.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)
/// Writes each row of `values` into `width` coarse numbers: each value times its feature's factor,
/// rounded.
void writeCoarseRows(std::span<const double> values, std::span<const double> factors, Count width,
                     std::int16_t* out) {
    const Count features = std::ssize(factors);
    for (Count first = 0; first < std::ssize(values); first += features, out += width) {
        const double* const x = &values[first];
        // Adding and taking away this number rounds to a whole one, which `rint` does slowly.
        constexpr double rounder = 0x1.8p52;
#pragma omp simd
        for (Count feature = 0; feature < features; ++feature)
            out[feature] =
                static_cast<std::int16_t>(x[feature] * factors[feature] + rounder - rounder);
        std::fill(out + features, out + width, 0);
    }
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(writeCoarseRows);

PackedRows::PackedRows(std::span<const double> values, const std::vector<double>& magnitudes,
                       std::optional<double> scale)
    : values_(values.data()),
      features_(std::ssize(magnitudes)),
      width_((features_ + 31) / 32 * 32),
      scale_(scale),
      units_(width_),
      greatest_(std::rint(std::ranges::max(magnitudes) * scale.value_or(1))),
      lossless_(scale && greatest_ <= std::numeric_limits<std::int16_t>::max()) {
    if (!lossless_) greatest_ = std::numeric_limits<std::int16_t>::max();
    std::vector<double> factors(features_);
    for (Count feature = 0; feature < features_; ++feature) {
        const double magnitude = std::max(magnitudes[feature] * scale.value_or(1), 1e-250);
        units_[feature] = lossless_ ? 1 : magnitude / (greatest_ - 1);
        factors[feature] = scale.value_or(1) / units_[feature];
    }

    const Count rows = std::ssize(values) / features_;
    coarse_ = hwy::AllocateAligned<std::int16_t>(rows * width_);
    if (!coarse_) throw std::bad_alloc();
    preferHugePages(coarse_.get(), rows * width_ * sizeof(std::int16_t));
    const auto write = [&](Count first, Count last) {
        HWY_DYNAMIC_DISPATCH(writeCoarseRows)(
            values.subspan(first * features_, (last - first) * features_), factors, width_,
            &coarse_[first * width_]);
    };
    // With both policies, the second half waits its turn when the system has no thread to spare.
    const std::launch either = std::launch::async | std::launch::deferred;
    auto secondHalf =
        std::async(values.size() > 200'000 ? either : std::launch::deferred, write, rows / 2, rows);
    write(0, rows / 2);
    secondHalf.get();
}

}  // namespace plab
#endif
