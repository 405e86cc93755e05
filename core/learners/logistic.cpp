#include "core/learners/logistic.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/data/standardiser.h"
#include "core/fault.h"
#include "core/learners/log_loss.h"

namespace plab {
namespace {

/// The objective at one point, with its first and second derivatives.
struct Expansion {
    double value = 0;
    Eigen::VectorXd gradient;
    /// Only the lower triangle is filled in.
    Eigen::MatrixXd hessian;
};

/// Newton's method on standardised features. The penalty is rescaled with them, so the optimum is
/// the same line, and only the rounding is better. The bias is the last parameter.
class LogisticSolver {
public:
    LogisticSolver(const Dataset& data, double c, const Progress& progress)
        : data_(data),
          progress_(progress),
          features_(standardisers(data, progress)),
          penalties_(Eigen::VectorXd::Zero(data.features() + 1)) {
        for (int feature = 0; feature < data.features(); ++feature) {
            // A tiny feature is held by its penalty, which must not overflow.
            double& deviation = features_[feature].deviation;
            deviation = std::max(deviation, 1 / std::sqrt(c) / std::sqrt(data.size()));
            penalties_[feature] = std::pow(1 / std::sqrt(c) / deviation, 2);
        }
    }

    Logistic solve() {
        Eigen::VectorXd start = Eigen::VectorXd::Zero(penalties_.size());
        start[data_.features()] =
            std::log(static_cast<double>(data_.positives()) / (data_.size() - data_.positives()));
        Eigen::VectorXd point = start;
        // A sample brings large data to within a few steps of its optimum.
        if (const Count stride = data_.size() / sampledRows; stride >= 4) {
            descend(point, stride, 20);
            if (!(expand(point, checkStride).value < expand(start, checkStride).value))
                point = start;
        }
        Logistic result = descend(point, 1, logisticIterationBudget);
        result.neuron =
            inOriginalUnits({{point.begin(), point.end() - 1}, point[data_.features()]}, features_);
        return result;
    }

private:
    static constexpr Count sampledRows = 20'000;
    static constexpr Count checkStride = 7;

    Logistic descend(Eigen::VectorXd& point, Count stride, int budget) const {
        Expansion here = expand(point, stride);
        for (int iteration = 1; iteration <= budget; ++iteration) {
            // Repeated features make the Hessian singular when the penalty is too small to tell.
            here.hessian.diagonal() *= 1 + 1e-13;
            const Eigen::VectorXd step = here.hessian.ldlt().solve(here.gradient);
            const double promised = step.dot(here.gradient);
            if (!std::isfinite(promised)) return {.iterations = iteration};
            // Each step squares the error, so this last one needs no check.
            if (promised <= 1e-11 * here.value) {
                point -= step;
                return {.iterations = iteration, .converged = true};
            }
            for (double length = 1;; length /= 2) {
                if (length < 1e-18) return {.iterations = iteration};
                Expansion there = expand(point - length * step, stride);
                if (!(there.value <= here.value - 1e-4 * length * promised)) continue;
                point -= length * step;
                here = std::move(there);
                break;
            }
            if (stride == 1) progress_.report(1 - std::pow(0.8, iteration));
        }
        return {.iterations = budget};
    }

    /// From every `stride`th row, each standing for that many.
    Expansion expand(const Eigen::VectorXd& point, Count stride) const {
        const Count size = point.size();
        const Count rows = data_.size() / stride;
        const Count block = std::clamp<Count>(4'000'000 / (size * size), 16, 512);
        Expansion sum{0, Eigen::VectorXd::Zero(size), Eigen::MatrixXd::Zero(size, size)};
        for (Count first = 0; first < rows; first += block) {
            progress_.throwIfCancelled();
            Eigen::MatrixXd yx = signedRows(first, std::min(block, rows - first), stride);
            const auto [loss, doubts] = logLoss(yx * point);
            sum.value += stride * loss;
            sum.gradient -= stride * (yx.transpose() * doubts.matrix());
            // The Hessian is Σ p·(1 − p)·x·xᵀ, so each row is weighted by the root of that factor.
            yx.array().colwise() *= (doubts * (1 - doubts)).sqrt();
            sum.hessian.selfadjointView<Eigen::Lower>().rankUpdate(yx.transpose(), stride);
        }
        const Eigen::VectorXd pull = penalties_.cwiseProduct(point);
        sum.value += pull.dot(point) / 2;
        sum.gradient += pull;
        sum.hessian.diagonal() += penalties_;
        return sum;
    }

    /// y·x for `count` of the rows that `expand` takes, from the `first`th on. The features are
    /// standardised, and x ends in a 1 for the bias.
    Eigen::MatrixXd signedRows(Count first, Count count, Count stride) const {
        using Column = Eigen::Map<const Eigen::ArrayXd, 0, Eigen::InnerStride<>>;
        const Column y(data_.rows().labels + first * stride, count, Eigen::InnerStride<>(stride));
        Eigen::MatrixXd yx(count, data_.features() + 1);
        for (int feature = 0; feature < data_.features(); ++feature) {
            const Column x(data_.rows().values + data_.layout().place(first * stride, feature),
                           count, Eigen::InnerStride<>(stride * data_.layout().rowStep));
            const auto [mean, deviation] = features_[feature];
            // Halved first, so that the difference cannot overflow.
            yx.col(feature) = (x / 2 - mean / 2) * (2 / deviation) * y;
        }
        yx.col(data_.features()) = y;
        return yx;
    }

    const Dataset& data_;
    const Progress& progress_;
    std::vector<Standardiser> features_;
    Eigen::VectorXd penalties_;
};

}  // namespace

Logistic fitLogistic(const Dataset& data, double c, const Progress& progress) {
    if (!std::isfinite(c) || c <= 0) throw Fault(FaultCode::BadRegularisation);
    if (!data.hasBothClasses()) throw Fault(FaultCode::NeedsBothClasses);
    return LogisticSolver(data, c, progress).solve();
}

double sigmoid(double z) {
    return 1 / (1 + std::exp(-z));
}

Neuron atThreshold(Neuron neuron, double threshold) {
    assert(threshold > 0 && threshold < 1);
    neuron.bias -= std::log(threshold / (1 - threshold));
    return neuron;
}

std::vector<Suspect> mostSuspicious(const Dataset& data, const Neuron& neuron, Count count) {
    // By z, since probabilities near 1 all round to 1.
    std::vector<std::pair<double, Count>> ranked(data.size());
    for (Count row = 0; row < data.size(); ++row)
        ranked[row] = {-activation(neuron, data.rows(), row), row};
    std::vector<Suspect> suspects(std::min(count, data.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(suspects));
    for (std::size_t place = 0; place < suspects.size(); ++place)
        suspects[place] = {ranked[place].second, sigmoid(-ranked[place].first)};
    return suspects;
}

}  // namespace plab
