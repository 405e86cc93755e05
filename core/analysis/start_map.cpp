#include "core/analysis/start_map.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/neuron_batch.h"
#include "core/decimal.h"
#include "core/fault.h"
#include "core/training/sweep.h"

namespace plab {

/// Fills in a StartMap.
class StartMapper {
public:
    StartMapper(const Experiment& experiment, Interval range, Count budget)
        : epochCost_(std::max(leastEpochCost, experiment.data->size())),
          epochBudget_(budget / epochCost_) {
        map_.experiment_ = experiment;
        map_.range_ = range;
        map_.shown_.resize(cells);
        for (int index = 0; index < side; ++index) weights_[index] = map_.weightAt(index);
        for (int size = side; size >= 1; size /= 2)
            for (int row = 0; row < side; row += size)
                for (int column = 0; column < side; column += size)
                    // The level before has the others.
                    if (size == side || ((row | column) & size) != 0)
                        blocks_.push_back({column, row, size});
    }

    StartMapPtr fill(const Progress& progress, const std::function<void(StartMapPtr)>& partial) {
        Count nextPublication = firstPublication;
        while (!map_.complete() && !map_.budgetReached_) {
            trainBatch(progress);
            const Count visits = (epochBudget_ - epochsLeft_) * epochCost_;
            if (visits < nextPublication) continue;
            nextPublication = visits + std::min(visits, longestSilence);
            progress.report(std::max(1 - static_cast<double>(epochsLeft_) / epochBudget_,
                                     static_cast<double>(map_.trained_.size()) / cells));
            if (partial) partial(std::make_shared<StartMap>(map_));
        }
        return std::make_shared<StartMap>(std::move(map_));
    }

private:
    /// A start, and the square of the map that shows it until finer ones are trained.
    struct Block {
        int column = 0;
        int row = 0;
        int size = 0;
    };

    static constexpr int side = StartMap::side;
    static constexpr int cells = side * side;
    static constexpr Count leastEpochCost = 32;
    static constexpr Count firstPublication = 10'000'000;
    static constexpr Count longestSilence = 300'000'000;

    /// Small at first, for an early picture, and at the last, when the budget would cut it short.
    Count batchSize() const {
        const Count done = std::ssize(map_.trained_);
        const Count affordable =
            epochsLeft_ * done / std::max<Count>(1, epochBudget_ - epochsLeft_);
        return std::min(cells - done,
                        std::clamp<Count>(std::min(done, affordable), 1, NeuronBatch::capacity));
    }

    void trainBatch(const Progress& progress) {
        const auto batch = std::span(blocks_).subspan(map_.trained_.size(), batchSize());
        std::vector<PlanePoint> starts;
        for (const Block& block : batch)
            starts.push_back({weights_[block.column], weights_[block.row]});
        const std::vector<StartCell> trained =
            trainFromEach(map_.experiment_, starts, epochsLeft_, progress);
        map_.budgetReached_ = trained.size() < batch.size();
        for (std::size_t index = 0; index < trained.size(); ++index) {
            const auto [column, row, size] = batch[index];
            for (int covered = row; covered < row + size; ++covered)
                std::fill_n(&map_.shown_[covered * side + column], size, map_.trained_.size());
            map_.trained_.push_back(trained[index]);
        }
    }

    Count epochCost_;
    Count epochBudget_;
    Count epochsLeft_ = epochBudget_;
    std::array<double, side> weights_{};
    /// Coarse to fine.
    std::vector<Block> blocks_;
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
    return StartMapper(experiment, range, budget).fill(progress, partial);
}

}  // namespace plab
