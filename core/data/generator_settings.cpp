#include "core/data/generator_settings.h"

#include "core/data/letters.h"
#include "core/random.h"

namespace plab {

DataPtr GeneratorSettings::generate() const {
    switch (generator) {
    case Generator::Blobs: return generateBlobs(rows, seed, gap);
    case Generator::Circles: return generateCircles(rows, seed, noise);
    case Generator::Moons: return generateMoons(rows, seed, noise);
    case Generator::Letters: return generateLetters(rows, seed, letters[0], letters[1]);
    case Generator::Listings: break;
    }
    return generateListings(rows, seed, {fraudShare, dearShare, priceNoise});
}

DataPtr GeneratorSettings::freshSample(std::uint64_t sampleSeed) const {
    GeneratorSettings sample = *this;
    sample.rows = generator == Generator::Letters ? 200 : 1000;
    // Mixed, so that it is no seed that a user would give the training rows.
    sample.seed = Random::mix(Random::mix(seed) + sampleSeed + 1);
    return sample.generate();
}

}  // namespace plab
