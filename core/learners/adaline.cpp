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

/// Calls `use` with each block of rows, as a matrix that fits the cache, and with its labels.
template <class Use>
void forRowBlocks(const Rows& rows, Use use) {
    constexpr Count block = 1024;
    using ByRow = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    for (Count first = 0; first < rows.count; first += block) {
        const Count size = std::min(block, rows.count - first);
        const auto labels = Eigen::ArrayXd::Map(rows.labels + first, size);
        if (rows.features < leastWideFeatures)
            use(Eigen::MatrixXd::Map(rows.values, rows.count, rows.features)
                    .middleRows(first, size),
                labels);
        else
            use(ByRow::Map(rows.values, rows.count, rows.features).middleRows(first, size), labels);
    }
}

double meanSquaredError(const Rows& rows, const Neuron& neuron) {
    const auto weights = Eigen::VectorXd::Map(neuron.weights.data(), rows.features);
    double sum = 0;
    forRowBlocks(rows, [&](const auto& x, const auto& labels) {
        const auto offsets = labels - neuron.bias;
        sum += rows.features == 2
                   ? (offsets - weights[0] * x.col(0).array() - weights[1] * x.col(1).array())
                         .square()
                         .sum()
                   : (offsets - (x * weights).array()).square().sum();
    });
    return sum / std::max<Count>(1, rows.count);
}

/// 1 / max(‖x‖² + 1), rounded down to one digit. The rule is stable below twice that.
double safeRate(const Rows& rows) {
    double greatest = 1;
    forRowBlocks(rows, [&](const auto& x, const auto& /*labels*/) {
        greatest = std::max(greatest, x.rowwise().squaredNorm().maxCoeff() + 1);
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
    // No rows are packed, and two features are never reordered. Knowing that, the compiler
    // simplifies the loop.
    if (!rows.values || (Extent == 2 && (stretch.order || rows.layout.rowStep != 1))) return 0;
    const int features = static_cast<int>(weights.size());
    for (Count taken = 0; taken < wanted; ++taken) {
        const Count row = stretch.row(stretch.first + taken);
        const double error = rows.labels[row] -
                             activation(std::span<const double, Extent>(weights), bias, rows, row);
        if (!(std::abs(error) < greatestError)) return taken;
        if (features >= leastWideFeatures) {
            Eigen::ArrayXd::Map(weights.data(), features) +=
                rule.weightChange(error, 1) *
                Eigen::ArrayXd::Map(rows.values + row * features, features);
        } else {
#pragma GCC unroll 2
            for (int feature = 0; feature < features; ++feature)
                weights[feature] += rule.weightChange(error, rows.at(row, feature));
        }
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
        // Every visit needs the whole row, so a coarse copy would save nothing.
        RowStretch unpacked = stretch;
        if (stretch.rows.packed) unpacked.rows = problem.data().rows();
        const auto descendWith = [&](auto weights, double& bias) {
            return descend(weights, bias, problem.rule(), unpacked, wanted,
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
