#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

namespace plab {

/// SplitMix64 with its own distributions: the standard library's differ between platforms, and a
/// seed must give the same run everywhere.
class Random {
public:
    /// Different streams of one seed are unrelated, so each epoch can have its own.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(mix(mix(seed) + stream)) {}

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    bool chance(double probability) { return uniform() < probability; }
    /// Both ends included.
    int integer(int low, int high) { return low + static_cast<int>(uniform() * (high - low + 1)); }
    double exponential(double mean) { return -mean * std::log(1 - uniform()); }
    double normal() {
        const double radius = std::sqrt(exponential(2));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <class T>
    void shuffle(std::span<T> items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[integer(0, last)]);
    }

private:
    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

    std::uint64_t state_;
};

}  // namespace plab
