#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <string>

namespace plab {

/// Doubles hold every integer below this.
constexpr double exactLimit = 0x1p53;
/// Doubles hold every power of ten up to this one.
constexpr int maxDecimals = 22;

/// This many significant digits tell any two doubles apart.
constexpr int allDigits = 17;

inline double powerOfTen(int exponent) {
    static constexpr auto exactPowers = [] {
        std::array<double, maxDecimals + 1> powers{1};
        for (int i = 1; i <= maxDecimals; ++i) powers[i] = powers[i - 1] * 10;
        return powers;
    }();
    return exponent >= 0 && exponent <= maxDecimals ? exactPowers[exponent]
                                                    : std::pow(10.0, exponent);
}

/// The fewest decimal places that write all the values, or nothing if that many places would take
/// one of them to `exactLimit`.
std::optional<int> decimalPlaces(std::span<const double> values);
std::optional<int> decimalPlaces(double value);

/// value × 10^places, for a value that has no more places than that.
double toInteger(double value, int places);

/// The nearest decimal with that many places. Negative places round to tens, hundreds and so on.
double roundToPlaces(double value, int places);

/// The nearest decimal with that many significant digits, from 1 to `allDigits`.
double roundToDigits(double value, int digits);

/// The shortest text that reads back as the same double, whatever the locale.
std::string shortestText(double value);

}  // namespace plab
