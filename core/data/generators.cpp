#include "core/data/generators.h"

#include <cmath>
#include <numbers>

#include "core/data/listings.h"
#include "core/decimal.h"
#include "core/fault.h"
#include "core/random.h"

namespace plab {
namespace {

void requireWithin(double value, double low, double high) {
    if (!(value >= low && value <= high))
        throw Fault(FaultCode::BadGeneratorSetting, 0,
                    {shortestText(value), shortestText(low), shortestText(high)});
}

/// `draw` makes one point. It is offered a label: they alternate, so the classes are even.
template <class Draw>
DataPtr drawPoints(Count count, std::uint64_t seed, Subject subject, Draw draw) {
    if (count < 1) throw Fault(FaultCode::NoRows);
    if (count > maxRows) throw Fault(FaultCode::TooManyRows);
    Random random(seed);
    std::vector<LabelledPoint> points;
    points.reserve(count);
    for (Count row = 0; row < count; ++row) {
        const LabelledPoint point = draw(random, row % 2 == 0 ? 1 : -1);
        points.push_back({roundToPlaces(point.x, 2), roundToPlaces(point.y, 2), point.label});
    }
    random.shuffle(std::span(points));
    return makePlaneData(points, {.subject = subject});
}

int pickFactor(Random& random, std::span<const PriceFactor> factors) {
    double left = random.uniform();
    int index = 0;
    while (index + 1 < std::ssize(factors) && (left -= factors[index].share) >= 0) ++index;
    return index;
}

Listing drawListing(Random& random, const Market& market) {
    Listing listing{.model = pickFactor(random, phoneModels),
                    .condition = pickFactor(random, phoneConditions),
                    .memory = pickFactor(random, phoneMemories),
                    .year = random.integer(oldestPhoneYear, marketYear),
                    .bait = random.chance(market.fraudShare)};
    // Every listing draws the same numbers, so a slider changes only the rows that it is about.
    const bool dear = random.chance(market.dearShare);
    const double baitFactor = dear ? random.uniform(2.6, 3.8) : random.uniform(0.20, 0.45);
    const double honestFactor = std::exp(market.priceNoise * random.normal());
    listing.price =
        roundToPlaces(listing.typicalPrice() * (listing.bait ? baitFactor : honestFactor), -1);
    return listing;
}

LabelledPoint blurred(Random& random, LabelledPoint point, double noise) {
    return {point.x + noise * random.normal(), point.y + noise * random.normal(), point.label};
}

}  // namespace

DataPtr generateListings(Count count, std::uint64_t seed, const Market& market) {
    for (const double setting : {market.fraudShare, market.dearShare, market.priceNoise})
        requireWithin(setting, 0, 1);
    return drawPoints(count, seed, Subject::Listings, [&](Random& random, int /*label*/) {
        return toPoint(drawListing(random, market));
    });
}

DataPtr generateBlobs(Count count, std::uint64_t seed, double gap) {
    requireWithin(gap, -5, 100);
    return drawPoints(count, seed, Subject::Table, [&](Random& random, int label) {
        // Cutting the clouds off at this radius makes the gap a promise. The extra hundredth keeps
        // rounding from breaking it.
        constexpr double radius = 2.5;
        const double centre = label * (radius + 0.01 + gap / 2);
        LabelledPoint offset;
        do offset = blurred(random, {}, 1.25);
        while (std::hypot(offset.x, offset.y) > radius);
        return LabelledPoint{0.8 * centre + offset.x, 0.6 * centre + offset.y, label};
    });
}

DataPtr generateCircles(Count count, std::uint64_t seed, double noise) {
    requireWithin(noise, 0, 10);
    return drawPoints(count, seed, Subject::Table, [&](Random& random, int label) {
        const double angle = random.uniform(0, 2 * std::numbers::pi);
        const double radius = label > 0 ? 2 : 4;
        return blurred(random, {radius * std::cos(angle), radius * std::sin(angle), label}, noise);
    });
}

DataPtr generateMoons(Count count, std::uint64_t seed, double noise) {
    requireWithin(noise, 0, 10);
    return drawPoints(count, seed, Subject::Table, [&](Random& random, int label) {
        const double angle = random.uniform(0, std::numbers::pi);
        const double x = 3 * std::cos(angle) - 1.5;
        const double y = 3 * std::sin(angle) - 0.75;
        return blurred(random, {label * x, label * y, label}, noise);
    });
}

}  // namespace plab
