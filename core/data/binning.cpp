#include "core/data/binning.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/data/binning.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {  // NOLINT(modernize-concat-nested-namespaces)

namespace hn = hwy::HWY_NAMESPACE;

/// Writes the bins of as many rows from `first` as fill whole vectors, and returns their number.
template <class Tag>
HWY_INLINE int findBinsWith(Tag tag, const Rows rows, Count first, int count, GridAxis across,
                            GridAxis down, std::int32_t* HWY_RESTRICT places) {
    // Scaled a hair short, so that the far edge is still inside.
    const auto scaleOf = [](GridAxis axis) {
        return axis.cells / (axis.to - axis.from) * (1 - 1e-12);
    };
    const double scaleAcross = scaleOf(across);
    const double scaleDown = scaleOf(down);
    const hn::Rebind<std::int32_t, Tag> integers;
    const auto zero = hn::Zero(tag);
    const auto one = hn::Set(tag, 1);
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    int done = 0;
    for (; done + lanes <= count; done += lanes) {
        const double* values = rows.values + first + done;
        auto x = hn::Sub(hn::LoadU(tag, values), hn::Set(tag, across.from));
        auto y = hn::Sub(hn::LoadU(tag, values + rows.count), hn::Set(tag, down.from));
        x = hn::Max(hn::MulAdd(x, hn::Set(tag, scaleAcross), one), zero);
        y = hn::Max(hn::MulAdd(y, hn::Set(tag, scaleDown), one), zero);
        x = hn::Floor(hn::Min(x, hn::Set(tag, across.cells + 1)));
        y = hn::Floor(hn::Min(y, hn::Set(tag, down.cells + 1)));
        const auto cell = hn::MulAdd(y, hn::Set(tag, across.cells + 2), x);
        const auto side = hn::Max(hn::LoadU(tag, rows.labels + first + done), zero);
        hn::StoreU(hn::DemoteTo(integers, hn::Add(hn::Add(cell, cell), side)), integers,
                   places + done);
    }
    return done;
}

void findBins(const Rows& rows, Count first, int count, GridAxis across, GridAxis down,
              std::int32_t* places) {
    const int done =
        findBinsWith(hn::CappedTag<double, 8>(), rows, first, count, across, down, places);
    findBinsWith(hn::CappedTag<double, 1>(), rows, first + done, count - done, across, down,
                 places + done);
}

}  // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(findBins);

void RowBins::count(const Rows& rows, GridAxis across, GridAxis down) {
    stride_ = across.cells + 2;
    bins_.assign(std::size_t{2} * stride_ * (down.cells + 2), {});
    Bin* const bins = bins_.data();
    std::array<std::int32_t, 512> places{};
    for (Count first = 0; first < rows.count; first += std::ssize(places)) {
        const auto piece =
            static_cast<int>(std::min<Count>(std::ssize(places), rows.count - first));
        HWY_DYNAMIC_DISPATCH(findBins)(rows, first, piece, across, down, places.data());
        for (int index = 0; index < piece; ++index) {
            Bin& bin = bins[places[index]];
            ++bin.rows;
            bin.row = static_cast<int>(first + index);
        }
    }
}

}  // namespace plab
#endif
