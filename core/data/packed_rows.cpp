#include "core/data/packed_rows.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <limits>

#include "core/large_buffer.h"

namespace plab {
namespace {

/// Rounds to the nearest whole number, for sizes below 2⁵¹. It needs no call and no branch.
double nearestWhole(double value) {
    constexpr double shift = 0x1.8p52;
    return (value + shift) - shift;
}

template <class Value>
auto largeArray(Count size) {
    auto array = std::make_unique_for_overwrite<Value[]>(size);  // NOLINT(modernize-avoid-c-arrays)
    preferHugePages(array.get(), size * sizeof(Value));
    return array;
}

/// Writes `convert(value, feature)` for rows [first, last), in tiles that stay in the cache.
template <class Value, class Convert>
void transposeRows(const double* columns, Count rows, Count features, Count width, Count first,
                   Count last, Value* out, Convert convert) {
    constexpr Count tile = 128;
    constexpr Count together = 4;
    for (Count top = first; top < last; top += tile) {
        const Count bottom = std::min(last, top + tile);
        Count feature = 0;
        for (; feature + together <= features; feature += together)
            for (Count row = top; row < bottom; ++row)
#pragma GCC unroll 4
                for (Count next = feature; next < feature + together; ++next)
                    out[row * width + next] = convert(columns[next * rows + row], next);
        for (Count row = top; row < bottom; ++row)
            for (Count next = feature; next < width; ++next)
                out[row * width + next] =
                    next < features ? convert(columns[next * rows + row], next) : 0;
    }
}

}  // namespace

PackedRows::PackedRows(const double* columns, Count rows, const std::vector<double>& magnitudes,
                       std::optional<double> scale)
    : width_((std::ssize(magnitudes) + 15) / 16 * 16),
      units_(width_, 1),
      coarse_(largeArray<std::int16_t>(rows * width_)) {
    constexpr double largest = std::numeric_limits<std::int16_t>::max();
    const Count features = std::ssize(magnitudes);
    greatest_ = std::rint(std::ranges::max(magnitudes) * scale.value_or(1));
    std::vector<double> factors(features, scale.value_or(1));
    if (!scale || greatest_ > largest) {
        precise_ = largeArray<double>(rows * width_);
        greatest_ = largest;
        for (Count feature = 0; feature < features; ++feature) {
            units_[feature] =
                std::max(magnitudes[feature] * factors[feature], 1e-250) / (largest - 1);
            factors[feature] /= units_[feature];
        }
    }

    const auto fill = [&](Count first, Count last) {
        transposeRows(columns, rows, features, width_, first, last, coarse_.get(),
                      [factor = factors.data()](double value, Count feature) {
                          return static_cast<std::int16_t>(nearestWhole(value * factor[feature]));
                      });
        if (!precise_) return;
        transposeRows(columns, rows, features, width_, first, last, precise_.get(),
                      [scale](double value, Count /*feature*/) {
                          return scale ? std::rint(value * *scale) : value;
                      });
    };
    // With both policies, the second half waits its turn when the system has no thread to spare.
    const std::launch either = std::launch::async | std::launch::deferred;
    auto secondHalf = std::async(rows * features > 200'000 ? either : std::launch::deferred, fill,
                                 rows / 2, rows);
    fill(0, rows / 2);
    secondHalf.get();
}

}  // namespace plab
