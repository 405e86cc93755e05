#include "core/analysis/many_starts.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/neuron_batch.h"
#include "core/decimal.h"
#include "core/training/run.h"
#include "core/training/sweep.h"

namespace plab {
namespace {

/// One problem for all the starts: that of a start with as many decimal places as any of them.
std::optional<Problem> sharedProblem(Experiment experiment, std::span<const PlanePoint> starts) {
    const std::optional<Arithmetic> asked = experiment.settings.arithmetic;
    experiment.settings.start.weights = {0, 0};
    if (asked == Arithmetic::Float ||
        (!asked && !underflows(experiment) && !Problem::in(Arithmetic::Exact, experiment)))
        return Problem::in(Arithmetic::Float, experiment);
    std::vector<double> weights;
    for (const auto [first, second] : starts) weights.insert(weights.end(), {first, second});
    const std::optional<int> places = decimalPlaces(weights);
    if (!places) return std::nullopt;
    experiment.settings.start.weights[0] = 1 / powerOfTen(*places);
    return Problem::in(Arithmetic::Exact, experiment);
}

/// Runs without their records, all in the same epoch. A run leaves the batch as it ends.
class Lockstep {
public:
    Lockstep(const Problem& problem, std::span<const PlanePoint> starts)
        : problem_(problem), order_(problem) {
        for (const PlanePoint start : starts) {
            const int lane = neurons_.size++;
            neurons_.w1[lane] = problem.scaleWeight(start.x);
            neurons_.w2[lane] = problem.scaleWeight(start.y);
            neurons_.bias[lane] = problem.scaledStart().bias;
            cellOf_[lane] = lane;
            cells_.push_back({start});
        }
    }

    /// Nothing if the numbers come near the arithmetic's limits, where only `train` can decide.
    std::optional<std::vector<StartCell>> run(Count& epochBudget, const Progress& progress) {
        const Count limit = problem_.experiment().settings.epochLimit;
        for (Count epoch = 0; epoch < limit && neurons_.size > 0; ++epoch) {
            if (epochBudget < neurons_.size) return {{cells_.begin(), cells_.begin() + cellOf_[0]}};
            epochBudget -= neurons_.size;
            sweepEpoch(epoch, progress);
            if (!epochFitted()) return std::nullopt;
            dropConverged(epoch + 1);
        }
        for (int lane = 0; lane < neurons_.size; ++lane) {
            progress.throwIfCancelled();
            StartCell& cell = cells_[cellOf_[lane]];
            cell.epochs = limit;
            cell.wrongRows =
                problem_.wrongRows({{neurons_.w1[lane], neurons_.w2[lane]}, neurons_.bias[lane]});
        }
        return cells_;
    }

private:
    void sweepEpoch(Count epoch, const Progress& progress) {
        constexpr Count longestStretch = 2048;
        for (Count place = 0; place < problem_.rows().count;) {
            progress.throwIfCancelled();
            const RowStretch stretch = order_.stretchAt(epoch, place, longestStretch);
            sweep(problem_.rule(), neurons_, stretch.rows, stretch.first, stretch.last);
            place += stretch.last - stretch.first;
        }
    }

    /// An epoch's weights were all within its corrections of its last ones.
    bool epochFitted() const {
        const auto largest = [this](const auto& parts) {
            // A NaN fails every comparison, and so is kept.
            double most = 0;
            for (const double part : std::span(parts).first(neurons_.size))
                if (!std::isnan(most) && !(std::abs(part) <= most)) most = std::abs(part);
            return most;
        };
        return problem_.surelyFits(
            {{largest(neurons_.w1), largest(neurons_.w2)}, largest(neurons_.bias)},
            static_cast<Count>(largest(neurons_.corrections)));
    }

    void dropConverged(Count epochs) {
        int kept = 0;
        for (int lane = 0; lane < neurons_.size; ++lane) {
            if (neurons_.corrections[lane] == 0) {
                cells_[cellOf_[lane]].epochs = epochs;
                cells_[cellOf_[lane]].converged = true;
                continue;
            }
            for (auto* parts : {&neurons_.w1, &neurons_.w2, &neurons_.bias})
                (*parts)[kept] = (*parts)[lane];
            cellOf_[kept++] = cellOf_[lane];
        }
        neurons_.size = kept;
        neurons_.corrections.fill(0);
    }

    NeuronBatch neurons_;
    const Problem& problem_;
    RowOrder order_;
    std::vector<StartCell> cells_;
    /// For each lane, ascending.
    std::array<int, NeuronBatch::capacity> cellOf_{};
};

std::vector<StartCell> trainOneByOne(Experiment experiment, std::span<const PlanePoint> starts,
                                     Count& epochBudget, const Progress& progress) {
    // A run on its own takes about this many times as long as one in a batch.
    constexpr Count slowness = 8;
    const Count limit = experiment.settings.epochLimit;
    std::vector<StartCell> cells;
    for (const PlanePoint start : starts) {
        if (epochBudget < slowness) break;
        experiment.settings.start.weights = {start.x, start.y};
        experiment.settings.epochLimit = std::min(limit, epochBudget / slowness);
        const RunPtr run = train(experiment, {progress.stop});
        const bool converged = run->cleanEpoch().has_value();
        if (!converged && experiment.settings.epochLimit < limit) break;
        epochBudget -= slowness * run->epochs();
        cells.push_back(
            {start, run->cleanEpoch().value_or(run->epochs()), run->finalWrongRows(), converged});
    }
    return cells;
}

}  // namespace

std::vector<StartCell> trainFromEach(const Experiment& experiment,
                                     std::span<const PlanePoint> starts, Count& epochBudget,
                                     const Progress& progress) {
    const bool sideBySide =
        experiment.settings.learner == &rosenblatt() && experiment.settings.margin == 0;
    if (const auto problem = sideBySide ? sharedProblem(experiment, starts) : std::nullopt;
        problem && problem->rows().count > 0)
        if (auto cells = Lockstep(*problem, starts).run(epochBudget, progress))
            return std::move(*cells);
    return trainOneByOne(experiment, starts, epochBudget, progress);
}

}  // namespace plab
