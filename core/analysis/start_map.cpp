#include "core/analysis/start_map.h"

#include <algorithm>
#include <cmath>

#include "core/decimal.h"
#include "core/fault.h"
#include "core/training/run.h"

namespace plab {

/// Fills in a StartMap.
class StartMapper {
public:
    StartMapper(const Experiment& experiment, Interval range, const Progress& progress,
                Count budget)
        : trial_(experiment),
          progress_(progress),
          budget_(budget),
          epochCost_(std::max(leastEpochCost, experiment.data->size()) *
                     (experiment.settings.shuffleSeed ? shuffleCost : 1)) {
        map_.experiment_ = experiment;
        map_.range_ = range;
        map_.shown_.resize(cells);
    }

    StartMapPtr fill(const std::function<void(StartMapPtr)>& partial) {
        Count nextPublication = firstPublication;
        for (int block = side; block >= 1 && !map_.budgetReached_; block /= 2) {
            const int across = side / block;
            for (int index = 0; index < across * across && !map_.budgetReached_; ++index) {
                const int column = index % across;
                const int row = index / across;
                // The level before has trained these.
                if (block < side && column % 2 == 0 && row % 2 == 0) continue;
                trainBlock(column * block, row * block, block);
                if (spent_ < nextPublication) continue;
                nextPublication = spent_ + std::min(spent_, longestSilence);
                progress_.report(std::max(static_cast<double>(spent_) / budget_,
                                          static_cast<double>(map_.trained_.size()) / cells));
                if (partial) partial(std::make_shared<StartMap>(map_));
            }
        }
        return std::make_shared<StartMap>(std::move(map_));
    }

private:
    static constexpr int side = StartMap::side;
    static constexpr int cells = side * side;
    static constexpr Count leastEpochCost = 64;
    static constexpr Count shuffleCost = 8;
    static constexpr Count firstPublication = 5'000'000;
    static constexpr Count longestSilence = 100'000'000;
    static constexpr Count stretch = 65'536;

    void trainBlock(int column, int row, int block) {
        const Count limit = map_.experiment_.settings.epochLimit;
        Settings& settings = trial_.settings;
        settings.start.weights = {map_.weightAt(column), map_.weightAt(row)};
        settings.epochLimit = std::min(limit, (budget_ - spent_) / epochCost_);
        StartCell cell = settings.epochLimit > 0 ? trainCell() : StartCell{};
        if (!cell.converged && settings.epochLimit < limit) {
            map_.budgetReached_ = true;
            return;
        }
        spent_ += cell.epochs * epochCost_;
        cell.start = {settings.start.weights[0], settings.start.weights[1]};
        for (int covered = row; covered < row + block; ++covered)
            std::fill_n(&map_.shown_[covered * side + column], block, map_.trained_.size());
        map_.trained_.push_back(cell);
    }

    StartCell trainCell() const {
        const std::optional<Arithmetic> asked = trial_.settings.arithmetic;
        std::optional<Problem> problem = Problem::in(asked.value_or(Arithmetic::Exact), trial_);
        if (!problem && !asked) problem = Problem::in(Arithmetic::Float, trial_);
        if (const auto cell = problem ? walk(*problem) : std::nullopt) return *cell;
        const RunPtr run = train(trial_, {progress_.stop});
        return {.epochs = run->epochs(),
                .wrongRows = run->finalWrongRows(),
                .converged = run->stop() == Stop::Converged};
    }

    /// The run without its records. Nothing if the numbers come near the arithmetic's limits, where
    /// only `train` can decide.
    std::optional<StartCell> walk(const Problem& problem) const {
        const Count rows = problem.rows().count;
        if (rows == 0) return std::nullopt;
        Cursor cursor(problem);
        const RunState& state = cursor.state();
        StartCell cell;
        while (!cell.converged && cell.epochs < trial_.settings.epochLimit) {
            const Count before = state.corrections;
            const Count end = ++cell.epochs * rows;
            while (state.step < end) {
                progress_.throwIfCancelled();
                cursor.advanceTo(std::min(end, state.step + stretch));
            }
            // The epoch's weights were all within this many corrections of its last ones.
            if (!problem.surelyFits(state.scaled, state.corrections - before)) return std::nullopt;
            cell.converged = state.corrections == before;
        }
        if (!cell.converged) cell.wrongRows = problem.wrongRows(state.scaled);
        return cell;
    }

    Experiment trial_;
    const Progress& progress_;
    Count budget_;
    Count epochCost_;
    Count spent_ = 0;
    StartMap map_;
};

double StartMap::weightAt(int index) const {
    const double width = range_.length() / side;
    return roundToPlaces(range_.low + (index + 0.5) * width,
                         static_cast<int>(std::ceil(-std::log10(width))));
}

int StartMap::indexOf(double weight) const {
    return static_cast<int>(
        std::clamp((weight - range_.low) / range_.length() * side, 0.0, side - 1.0));
}

const StartCell* StartMap::cell(int column, int row) const {
    return trained_.empty() ? nullptr : &trained_[shown_[row * side + column]];
}

StartMapPtr startMap(const Experiment& experiment, Interval range, const Progress& progress,
                     const std::function<void(StartMapPtr)>& partial, Count budget) {
    requirePlane(*experiment.data);
    validate(experiment);
    if (!std::isnormal(range.length()) || range.length() < 0) throw Fault(FaultCode::BadStart);
    return StartMapper(experiment, range, progress, budget).fill(partial);
}

}  // namespace plab
