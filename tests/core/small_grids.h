#pragma once

#include <algorithm>
#include <vector>

#include "core/data/dataset.h"
#include "core/random.h"

namespace plab {

/// A few whole points in [−2, 2]², so that repeats, contradictions and collinear rows are common.
inline std::vector<LabelledPoint> smallGrid(int seed, int mostRows = 9) {
    Random random(seed);
    std::vector<LabelledPoint> points(random.integer(0, mostRows));
    const int height = random.integer(0, 2);
    for (LabelledPoint& point : points)
        point = {1.0 * random.integer(-2, 2), 1.0 * random.integer(-height, height),
                 random.chance(0.5) ? 1 : -1};
    return points;
}

/// Tries enough whole directions to fall between any two that such a grid has, and every cut.
inline Count fewestWrongByBruteForce(const std::vector<LabelledPoint>& points) {
    Count fewest = std::ranges::count(points, -1, &LabelledPoint::label);
    for (int a = -8; a <= 8; ++a) {
        for (int b = -8; b <= 8; ++b) {
            for (const LabelledPoint& cut : points) {
                Count wrong = 0;
                for (const LabelledPoint& point : points)
                    wrong +=
                        (a * (point.x - cut.x) + b * (point.y - cut.y) > 0) != (point.label > 0);
                fewest = std::min(fewest, wrong);
            }
        }
    }
    return fewest;
}

inline DataPtr scaledData(std::vector<LabelledPoint> points, double times, double over = 1) {
    for (LabelledPoint& point : points)
        point = {point.x * times / over, point.y * times / over, point.label};
    return makePlaneData(points);
}

/// Two round clouds, `distance` deviations apart.
inline DataPtr twoClouds(int rows, double distance, int seed = 1) {
    Random random(seed);
    std::vector<LabelledPoint> points(rows);
    for (LabelledPoint& point : points) {
        const int label = random.chance(0.5) ? 1 : -1;
        point = {random.normal() + label * distance / 2, random.normal(), label};
    }
    return makePlaneData(points);
}

}  // namespace plab
