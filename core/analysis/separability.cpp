#include "core/analysis/separability.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/analysis/witness.h"
#include "core/decimal.h"

namespace plab {
namespace {

constexpr Site originSite{{0, 0}, -1};

std::vector<Site> classHull(const Rows& rows, double label, const Progress& progress) {
    std::vector<Site> sites;
    sites.reserve(std::count(rows.labels, rows.labels + rows.count, label));
    for (Count row = 0; row < rows.count; ++row) {
        progress.throwIfCancelled();
        if (rows.labels[row] == label) sites.push_back({pointOf(rows, row), row});
    }
    return convexHull(std::move(sites), progress);
}

std::vector<Count> rowsOf(const std::vector<Site>& sites) {
    std::vector<Count> rows(sites.size());
    std::ranges::transform(sites, rows.begin(), &Site::row);
    return rows;
}

/// Whether a line through the origin and `along`, facing either way, needs no correction.
bool restsAlong(const Rows& rows, PlanePoint along, Tie tie, const Progress& progress) {
    return std::ranges::any_of(std::array{1, -1}, [&](int facing) {
        for (Count row = 0; row < rows.count; ++row) {
            progress.throwIfCancelled();
            const int side = facing * turn({}, along, pointOf(rows, row));
            if (needsCorrection(side, rows.labels[row], tie)) return false;
        }
        return true;
    });
}

double spaceLength(double x, double y, double z) {
    return std::hypot(std::hypot(x, y), z);
}

std::array<double, 3> dividedNeuron(const Neuron& neuron, double divisor) {
    return {neuron.weights[0] / divisor, neuron.weights[1] / divisor, neuron.bias / divisor};
}

}  // namespace

Separability separability(const Dataset& data, const Progress& progress) {
    const Rows rows = exactRows(data);
    const std::vector<Site> positive = classHull(rows, 1, progress);
    const std::vector<Site> negative = classHull(rows, -1, progress);
    Separability report{.positiveHull = rowsOf(positive), .negativeHull = rowsOf(negative)};
    if (!data.hasBothClasses()) return report;

    const HullGap gap = hullGap(positive, negative, powerOfTen(data.places().value_or(0)));
    report.separable = gap.apart;
    if (gap.apart)
        report.widest = {gap.line, gap.margin, gap.rows()};
    else
        report.witnessRows = witnessRows(rows, gap);
    return report;
}

Convergence convergenceWithFixedBias(const Dataset& data, double bias, Tie tie,
                                     const Progress& progress) {
    const Rows rows = exactRows(data);
    std::vector<Site> steps;
    steps.reserve(rows.count);
    for (Count row = 0; row < rows.count; ++row) {
        progress.throwIfCancelled();
        const PlanePoint point = pointOf(rows, row);
        const double label = rows.labels[row];
        if (point != PlanePoint{})
            steps.push_back({{label * point.x, label * point.y}, row});
        else if (needsCorrection(bias, label, tie))
            return Convergence::Never;
    }
    if (steps.empty()) return Convergence::Certain;

    // If all steps y·x lie in one open half-plane, the weights outgrow any bias.
    const HullGap gap = hullGap(convexHull(std::move(steps), progress), {originSite});
    if (gap.apart) return Convergence::Certain;

    bool canRest = false;
    if (bias == 0) {
        // Only a line along two opposite steps is left, or no line at all.
        canRest = restsAlong(rows, gap.positive[0].at, tie, progress) ||
                  restsAlong(rows, {}, tie, progress);
    } else {
        // The bias is z at the origin, so it acts as one more row.
        std::vector<Site> positive = classHull(rows, 1, progress);
        std::vector<Site> negative = classHull(rows, -1, progress);
        (bias > 0 ? positive : negative).push_back(originSite);
        canRest = areApart(positive, negative, progress);
    }
    return canRest ? Convergence::Possible : Convergence::Never;
}

std::optional<MistakeBound> mistakeBound(const Experiment& experiment, const Separability& report) {
    const Dataset& data = *experiment.data;
    const Settings& settings = experiment.settings;
    if (!report.separable || data.size() == 0 || settings.fixedBias || !isPlainRosenblatt(settings))
        return std::nullopt;
    validate(experiment);

    double radius = 0;
    for (const auto* hull : {&report.positiveHull, &report.negativeHull})
        for (const Count row : *hull)
            radius = std::max(radius, spaceLength(data.at(row, 0), data.at(row, 1), 1));

    // With one class, the bias alone separates.
    const Neuron line =
        report.widest ? report.widest->neuron : Neuron{{0, 0}, static_cast<double>(data.label(0))};
    const auto [u1, u2, u3] =
        dividedNeuron(line, spaceLength(line.weights[0], line.weights[1], line.bias));
    const double gamma = report.widest ? report.widest->margin * std::hypot(u1, u2) : 1;

    // The bound is the greater root k of (u·v + kγ)² = ‖v‖² + kR², where v is the start over the
    // rate. Lengths are counted in units of γ, so that large features do not overflow.
    auto [v1, v2, v3] = dividedNeuron(settings.start, settings.rate);
    for (double* part : {&v1, &v2, &v3}) *part /= gamma;
    const double half = radius / gamma * (radius / gamma) / 2 - (u1 * v1 + u2 * v2 + u3 * v3);
    const double aside = spaceLength(u2 * v3 - u3 * v2, u3 * v1 - u1 * v3, u1 * v2 - u2 * v1);
    const double root = std::hypot(half, aside);
    const double bound = half >= 0 ? half + root : aside / (root - half) * aside;
    // A root that is a whole number must not be rounded down past itself.
    constexpr double slack = 1 + 1e-13;
    return MistakeBound{radius, gamma, std::isnan(bound) ? INFINITY : std::floor(bound * slack)};
}

}  // namespace plab
