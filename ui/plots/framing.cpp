#include "ui/plots/framing.h"

namespace plab {
namespace {

Interval withAir(Interval range) {
    const double size = range.magnitude();
    const double air = range.length() > 1e-9 * size ? 0.06 * range.length()
                       : size > 0                   ? size / 2
                                                    : 1;
    return {range.low - air, range.high + air};
}

}  // namespace

Framing framingFor(const Dataset& data) {
    const Region rows = regionOfRows(data);
    switch (data.names().subject) {
    case Subject::Gate: return {{{-0.5, 1.5}, {-0.5, 1.5}}, true};
    case Subject::Listings: {
        // The handout's view for a whole market, whose few dearest rows would squash the rest.
        const double top =
            data.size() > 100 ? 36 : std::ceil(std::max({rows.x.high, rows.y.high, 10.0}));
        // From a zero start the first lines pass through the origin and miss the first quadrant.
        const double low = data.size() <= 4 ? -2.5 : 0;
        return {{{low, top}, {low, top}}, true};
    }
    case Subject::Table: break;
    }
    // A table does not state its units; columns of a like spread are taken to share them.
    const double ratio = rows.x.length() / rows.y.length();
    return {rows, ratio > 1.0 / 3 && ratio < 3};
}

Region regionOfRows(const Dataset& data) {
    if (data.size() == 0) return {{-5, 5}, {-5, 5}};
    return {withAir(data.range(0)), withAir(data.range(1))};
}

Region withEqualScales(const Region& region, QSizeF pixels) {
    const double perPixel =
        std::max(region.x.length() / pixels.width(), region.y.length() / pixels.height());
    const auto widen = [](Interval range, double length) {
        const double low = range.low == 0 ? 0 : range.middle() - length / 2;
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
