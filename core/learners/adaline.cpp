#include <Eigen/Core>

#include "core/decimal.h"
#include "core/learners/all_learners.h"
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

/// Takes up to `wanted` steps, and returns their number. It stops early only if the weights have
/// run away. `rowAt` gives a row's values.
Count descend(Neuron& neuron, const Rule rule, const RowStretch stretch, Count wanted,
              double greatestError, auto rowAt) {
    return withLocalNeuron(neuron, [&](auto& weights, double& bias) {
        for (Count taken = 0; taken < wanted; ++taken) {
            const Count row = stretch.row(stretch.first + taken);
            const double error = stretch.rows.labels[row] - activation(weights, bias, rowAt(row));
            if (!(std::abs(error) < greatestError)) return taken;
            rule.add(weights, bias, rowAt(row), error);
        }
        return wanted;
    });
}

class AdalineLearner : public Learner {
public:
    AdalineLearner()
        : Learner({.name = "adaline",
                   .canBeExact = false,
                   .takesMargin = false,
                   .canCycle = false,
                   .chartsLoss = true}) {}

    Swept advance(const Problem& problem, RunState& state, const RowStretch& stretch,
                  Count maxCorrections) const override {
        const Count rows = stretch.last - stretch.first;
        if (state.halted) return {rows, 0};
        double squares = 1;
        for (int feature = 0; feature < stretch.rows.features; ++feature)
            squares += std::pow(problem.data().range(feature).magnitude(), 2);
        const Count wanted = std::min(rows, maxCorrections);
        const double greatestError =
            greatestChange / std::max(1.0, problem.rule().weightStep * squares);
        // Every visit needs the whole row, so a wide row's coarse copy would save nothing.
        const auto wideRow = [all = problem.data().rows()](Count row) {
            return all.values + row * all.features;
        };
        const auto narrowRow = [given = stretch.rows](Count row) { return given.narrowRow(row); };
        const Count taken =
            stretch.rows.packed
                ? descend(state.scaled, problem.rule(), stretch, wanted, greatestError, wideRow)
                : descend(state.scaled, problem.rule(), stretch, wanted, greatestError, narrowRow);
        state.halted = taken < wanted;
        return {state.halted ? rows : wanted, taken};
    }

    std::optional<Stop> stopAfter(const Problem& problem, Count corrections) const override {
        return corrections < problem.rows().count ? std::optional(Stop::Diverged) : std::nullopt;
    }

    double loss(const Problem& problem, const RunState& state) const override {
        return meanSquaredError(problem.data().rows(), state.scaled);
    }

    void setOwnDefaults(Experiment& experiment) const override {
        experiment.settings.start = zeroNeuron(experiment.data->features());
        experiment.settings.rate = safeAdalineRate(*withMapApplied(experiment).data);
    }
};

}  // namespace

double safeAdalineRate(const Dataset& inputs) {
    double greatest = 1;
    forRowBlocks(inputs.rows(), [&](const auto& x, const auto& /*labels*/) {
        greatest = std::max(greatest, x.rowwise().squaredNorm().maxCoeff() + 1);
    });
    const double limit = std::max(1 / greatest, 1e-300);
    const double nearest = roundToDigits(limit, 1);
    return nearest <= limit
               ? nearest
               : roundToDigits(nearest - std::pow(10, std::floor(std::log10(limit))), 1);
}

const Learner& adalineLearner() {
    static const AdalineLearner learner;
    return learner;
}

}  // namespace plab
