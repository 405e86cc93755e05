#pragma once

#include <cstdint>

#include "core/data/dataset.h"

namespace plab {

// Each gives exactly `count` rows, the same for the same seed, in short decimals so that exact
// arithmetic holds. A count outside 1 to `maxRows`, or a bad setting, throws a Fault.

/// The defaults are the lesson's recipe.
struct Market {
    /// The recipe makes young accounts likelier frauds. Over all ages that comes to this share.
    double fraudShare = 0.165;
    /// Of the frauds. With none, a line separates all but the rarest honest prices.
    double dearShare = 0.26;
    /// The standard deviation of the logarithm of an honest price.
    double priceNoise = 0.13;
};

DataPtr generateListings(Count count, std::uint64_t seed, const Market& market = {});

constexpr double defaultGap = 1;
constexpr double defaultNoise = 0.3;

/// Two round clouds 5 wide, with an empty strip `gap` wide between them. A negative gap makes
/// them overlap by that much.
DataPtr generateBlobs(Count count, std::uint64_t seed, double gap = defaultGap);
/// A ring of radius 2 (+1) inside one of radius 4. `noise` is each coordinate's standard deviation.
DataPtr generateCircles(Count count, std::uint64_t seed, double noise = defaultNoise);
/// Two interlocking half circles of radius 3.
DataPtr generateMoons(Count count, std::uint64_t seed, double noise = defaultNoise);

}  // namespace plab
