#include "core/learners/adaline.h"

#include <Eigen/Core>
#include <array>
#include <limits>

#include "core/decimal.h"
#include "core/training/run.h"

namespace plab {
namespace {

/// A step that would change some z by more than this is not taken, so no number becomes infinite.
constexpr double greatestChange = 1e100;

/// Calls `use` with the first row and the size of each block of rows that fits the cache.
template <class Use>
void forRowBlocks(const Rows& rows, Use use) {
    constexpr Count block = 1024;
    for (Count first = 0; first < rows.count; first += block)
        use(first, std::min(block, rows.count - first));
}

auto columnBlock(const Rows& rows, int feature, Count first, Count size) {
    return Eigen::ArrayXd::Map(rows.values + feature * rows.count + first, size);
}

double meanSquaredError(const Rows& rows, const Neuron& neuron) {
    double sum = 0;
    Eigen::ArrayXd errors;
    forRowBlocks(rows, [&](Count first, Count size) {
        const auto offsets = Eigen::ArrayXd::Map(rows.labels + first, size) - neuron.bias;
        const auto term = [&](int feature) {
            return neuron.weights[feature] * columnBlock(rows, feature, first, size);
        };
        if (rows.features == 2) {
            sum += (offsets - term(0) - term(1)).square().sum();
            return;
        }
        errors = offsets;
        for (int feature = 0; feature < rows.features; ++feature) errors -= term(feature);
        sum += errors.square().sum();
    });
    return sum / std::max<Count>(1, rows.count);
}

/// 1 / max(‖x‖² + 1), rounded down to one digit. The rule is stable below twice that.
double safeRate(const Rows& rows) {
    double greatest = 1;
    Eigen::ArrayXd squares;
    forRowBlocks(rows, [&](Count first, Count size) {
        squares.setOnes(size);
        for (int feature = 0; feature < rows.features; ++feature)
            squares += columnBlock(rows, feature, first, size).square();
        greatest = std::max(greatest, squares.maxCoeff());
    });
    const double limit = std::max(1 / greatest, 1e-300);
    const double nearest = roundToDigits(limit, 1);
    return nearest <= limit
               ? nearest
               : roundToDigits(nearest - std::pow(10, std::floor(std::log10(limit))), 1);
}

/// Returns the number of steps taken. It is short of the rows only if the weights have run away.
template <std::size_t Extent>
Count descend(std::span<double, Extent> weights, double& bias, const Rule rule,
              const RowStretch stretch, Count wanted, double greatestError) {
    const Rows& rows = stretch.rows;
    // Two features are never packed or reordered. Knowing that, the compiler drops both branches.
    if (Extent == 2 && (!rows.values || stretch.order)) return 0;
    const int features = static_cast<int>(weights.size());
    for (Count taken = 0; taken < wanted; ++taken) {
        const Count row = stretch.row(stretch.first + taken);
        const double error = rows.labels[row] -
                             activation(std::span<const double, Extent>(weights), bias, rows, row);
        if (!(std::abs(error) < greatestError)) return taken;
#pragma GCC unroll 2
        for (int feature = 0; feature < features; ++feature)
            weights[feature] += rule.weightChange(error, rows.at(row, feature));
        bias += rule.biasChange(error);
    }
    return wanted;
}

class AdalineLearner : public Learner {
public:
    AdalineLearner() : Learner({.name = "adaline", .minimisesError = true}) {}

    Swept advance(const Problem& problem, RunState& state, const RowStretch& stretch,
                  Count maxCorrections) const override {
        const Count rows = stretch.last - stretch.first;
        if (state.halted) return {rows, 0};
        double squares = 1;
        for (int feature = 0; feature < stretch.rows.features; ++feature)
            squares += std::pow(problem.data().range(feature).magnitude(), 2);
        const Count wanted = std::min(rows, maxCorrections);
        const auto descendWith = [&](auto weights, double& bias) {
            return descend(weights, bias, problem.rule(), stretch, wanted,
                           greatestChange / std::max(1.0, problem.rule().weightStep * squares));
        };
        Neuron& neuron = state.scaled;
        Count taken = 0;
        if (stretch.rows.features == 2) {
            // Local copies stay in registers.
            std::array weights{neuron.weights[0], neuron.weights[1]};
            double bias = neuron.bias;
            taken = descendWith(std::span(weights), bias);
            std::ranges::copy(weights, neuron.weights.begin());
            neuron.bias = bias;
        } else {
            taken = descendWith(std::span(neuron.weights), neuron.bias);
        }
        state.halted = taken < wanted;
        return {state.halted ? rows : wanted, taken};
    }

    std::optional<Stop> stopAfter(const Problem& problem, Count corrections) const override {
        return corrections < problem.rows().count ? std::optional(Stop::Diverged) : std::nullopt;
    }

    std::optional<double> loss(const Problem& problem, const RunState& state) const override {
        return meanSquaredError(problem.data().rows(), state.scaled);
    }

    std::any review(const Run& run, const Progress& /*progress*/) const override {
        const Problem& problem = run.problem();
        return AdalineFindings{safeRate(problem.data().rows()),
                               meanSquaredError(problem.data().rows(), problem.scaledStart())};
    }

    void setOwnDefaults(Experiment& experiment) const override {
        experiment.settings.start = zeroNeuron(experiment.data->features());
        experiment.settings.rate = safeRate(withMapApplied(experiment).data->rows());
    }
};

}  // namespace

const Learner& adalineLearner() {
    static const AdalineLearner learner;
    return learner;
}

}  // namespace plab
