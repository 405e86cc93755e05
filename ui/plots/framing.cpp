#include "ui/plots/framing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace plab {
namespace {

Interval withAir(Interval range) {
    const double size = range.magnitude();
    const double air = range.length() > 1e-9 * size ? 0.06 * range.length()
                       : size > 0                   ? size / 2
                                                    : 1;
    return {range.low - air, range.high + air};
}

/// `margin` is the room beyond zero, as a share of the length.
Interval withZero(Interval range, double margin) {
    const double room = margin * (std::max(range.high, 0.0) - std::min(range.low, 0.0));
    return {std::min(range.low, -room), std::max(range.high, room)};
}

constexpr double usualMargin = 0.14;

bool showsNearlyAll(const Region& region, std::span<const Neuron> lines) {
    // The lines may be a sample, so this is set above the 95% that the manual promises.
    constexpr double wantedShare = 0.975;
    Count existing = 0;
    Count shown = 0;
    for (const Neuron& neuron : lines) {
        existing += Line::of(neuron).exists();
        shown += showsLine(region, Line::of(neuron));
    }
    return shown >= wantedShare * existing;
}

/// The origin and the rows, and as much more as the lines need.
Region overviewRegion(const Region& rows, std::span<const Neuron> lines) {
    Region region = withOrigin(rows);
    while (!showsNearlyAll(region, lines) && isDrawable(region.scaled(1.3, region.centre())))
        region = region.scaled(1.3, region.centre());
    return region;
}

Framing listingsFraming(const Region& rows, Count trainingRows, Count count,
                        std::span<const Neuron> lines) {
    // The handout's view for a whole market, whose few dearest rows would squash the rest.
    const double top = count > 100 ? 36 : std::ceil(std::max({rows.x.high, rows.y.high, 10.0}));
    // The rule's lines pass near the origin, and many of them miss the first quadrant.
    const double low = count <= 4 ? -2.5 : -top * 5 / 36;
    const Region home{{low, top}, {low, top}};
    for (const double further : {1.0, 2.0, 3.5})
        if (const Region wider{{further * low, top}, {further * low, top}};
            showsNearlyAll(wider, lines))
            return {wider, true};
    // Among a few rows, one stray line is no reason to keep an overview on show for all the others.
    return {home, true,
            trainingRows <= 20 ? std::nullopt : std::optional(overviewRegion(home, lines))};
}

Framing tableFraming(const Region& rows, std::span<const Neuron> lines) {
    // Rows that fill less than this share of an axis are a blot from the back of the room.
    constexpr double leastRowShare = 0.33;
    const Region both = withOrigin(rows);
    const std::array candidates{rows,
                                Region{both.x, rows.y},
                                Region{rows.x, both.y},
                                both,
                                Region{withZero(rows.x, 0.3), withZero(rows.y, 0.3)},
                                both.scaled(1.5, both.centre())};
    for (const Region& region : candidates)
        if (rows.x.length() >= leastRowShare * region.x.length() &&
            rows.y.length() >= leastRowShare * region.y.length() && showsNearlyAll(region, lines))
            return {region};
    return {.home = rows, .overview = overviewRegion(rows, lines)};
}

}  // namespace

Framing framingFor(const Dataset& data, std::span<const Neuron> lines, const Dataset* testRows) {
    Region rows = regionOfRows(data);
    if (testRows && testRows->size() > 0) {
        const auto [x, y] = regionOfRows(*testRows);
        rows = {{std::min(rows.x.low, x.low), std::max(rows.x.high, x.high)},
                {std::min(rows.y.low, y.low), std::max(rows.y.high, y.high)}};
    }
    if (data.names().subject == Subject::Table || data.names().map != FeatureMap::None)
        return tableFraming(rows, lines);
    if (data.names().subject == Subject::Gate) return {{{-0.5, 1.5}, {-0.5, 1.5}}, true};
    return listingsFraming(rows, data.size(), data.size() + (testRows ? testRows->size() : 0),
                           lines);
}

Region withOrigin(const Region& region) {
    return {withZero(region.x, usualMargin), withZero(region.y, usualMargin)};
}

bool showsLine(const Region& region, const Line& line) {
    const Line unit = line.normalised();
    const double reach =
        std::abs(unit.w1) * region.x.length() + std::abs(unit.w2) * region.y.length();
    return line.exists() && std::abs(unit.at(region.centre())) < 0.48 * reach;
}

Region regionOfRows(const Dataset& data) {
    if (data.size() == 0) return {{-5, 5}, {-5, 5}};
    return {withAir(data.range(0)), withAir(data.range(1))};
}

Region withEqualScales(const Region& region, QSizeF pixels) {
    const double perPixel =
        std::max(region.x.length() / pixels.width(), region.y.length() / pixels.height());
    const auto widen = [](Interval range, double length) {
        const bool startsNearZero = range.low <= 0 && -range.low < 0.22 * range.length();
        const double low = startsNearZero ? range.low : range.middle() - length / 2;
        return Interval{low, low + length};
    };
    return {widen(region.x, perPixel * pixels.width()),
            widen(region.y, perPixel * pixels.height())};
}

bool isDrawable(const Region& region) {
    const auto drawable = [](Interval range) {
        return range.length() > std::max(1e-10 * range.magnitude(), 1e-305) &&
               range.magnitude() < 1e305;
    };
    return drawable(region.x) && drawable(region.y);
}

}  // namespace plab
