#pragma once

#include "core/data/generators.h"

namespace plab {

enum class Generator { Listings, Blobs, Circles, Moons, Letters };

/// All that decides a generated data set.
struct GeneratorSettings {
    Generator generator = Generator::Listings;
    Count rows = 500;
    std::uint64_t seed = 1;
    double fraudShare = Market().fraudShare;
    double dearShare = Market().dearShare;
    double priceNoise = Market().priceNoise;
    double gap = defaultGap;
    double noise = defaultNoise;
    /// Those of class +1 and class −1.
    std::array<char, 2> letters{'E', 'F'};

    /// Throws a Fault for a bad setting.
    DataPtr generate() const;
    /// Other rows of the same kind, few enough to make at once.
    DataPtr freshSample(std::uint64_t sampleSeed) const;

    bool operator==(const GeneratorSettings&) const = default;
};

}  // namespace plab
