#include "core/decimal.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cmath>

namespace plab {

double toInteger(double value, int places) {
    return std::rint(value * powerOfTen(places));
}

std::optional<int> decimalPlaces(std::span<const double> values) {
    int places = 0;
    double largest = 0;
    // In blocks, so that vector units do the dividing and a long decimal is met early.
    constexpr Eigen::Index blockSize = 1024;
    for (Eigen::Index start = 0; start < std::ssize(values); start += blockSize) {
        const Eigen::Map<const Eigen::ArrayXd> block(
            &values[start], std::min<Eigen::Index>(blockSize, std::ssize(values) - start));
        const auto fits = [&](double scale) {
            return ((block * scale).rint() / scale - block).abs().sum() == 0;
        };
        while (!fits(powerOfTen(places)))
            if (++places > maxDecimals) return std::nullopt;
        largest = std::max(largest, block.abs().maxCoeff());
    }
    if (toInteger(largest, places) >= exactLimit) return std::nullopt;
    return places;
}

std::optional<int> decimalPlaces(double value) {
    return decimalPlaces(std::span(&value, 1));
}

double roundToPlaces(double value, int places) {
    const double rounded = places >= 0
                               ? toInteger(value, places) / powerOfTen(places)
                               : std::rint(value / powerOfTen(-places)) * powerOfTen(-places);
    // Adding zero turns −0 into 0.
    return std::isfinite(rounded) ? rounded + 0.0 : value;
}

double roundToDigits(double value, int digits) {
    assert(digits >= 1 && digits <= allDigits);
    std::array<char, 48> text{};
    const auto written = std::to_chars(text.data(), text.data() + text.size(), value,
                                       std::chars_format::scientific, digits - 1);
    // Rounding up past the largest double leaves the value as it was.
    std::from_chars(text.data(), written.ptr, value);
    return value;
}

std::string shortestText(double value) {
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= 1e-7 && size < 1e16);
    std::array<char, 48> text{};
    const auto written =
        std::to_chars(text.data(), text.data() + text.size(), value + 0.0,
                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {text.data(), written.ptr};
}

}  // namespace plab
