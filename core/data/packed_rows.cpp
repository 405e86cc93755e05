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
namespace hn = hwy::HWY_NAMESPACE;

/// Writes rows [first, last), with each value times its feature's factor and rounded.
void writeCoarseRows(const PackedRows& rows, const double* factors, Count first, Count last,
                     std::int16_t* out) {
    const hn::CappedTag<double, 8> tag;
    const hn::Rebind<std::int32_t, decltype(tag)> integers;
    const hn::Rebind<std::int16_t, decltype(tag)> shorts;
    const Count width = rows.width();
    for (Count row = first; row < last; ++row) {
        const double* const x = rows.original(row);
        for (Count at = 0; at < width; at += hn::Lanes(tag)) {
            const auto whole =
                hn::Round(hn::Mul(hn::LoadU(tag, x + at), hn::LoadU(tag, factors + at)));
            hn::StoreU(hn::DemoteTo(shorts, hn::DemoteTo(integers, whole)), shorts,
                       out + row * width + at);
        }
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
      firstCopied_(std::max<Count>(0, std::ssize(values) / features_ - 2)),
      lastRows_(3 * width_),
      scale_(scale),
      units_(width_),
      greatest_(std::rint(std::ranges::max(magnitudes) * scale.value_or(1))),
      lossless_(scale && greatest_ <= std::numeric_limits<std::int16_t>::max()) {
    std::ranges::copy(values.subspan(firstCopied_ * features_), lastRows_.begin());
    if (!lossless_) greatest_ = std::numeric_limits<std::int16_t>::max();
    std::vector<double> factors(width_);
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
        HWY_DYNAMIC_DISPATCH(writeCoarseRows)(*this, factors.data(), first, last, coarse_.get());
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
