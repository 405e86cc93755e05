#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/fault.h"
#include "core/training/run.h"

namespace plab {

/// Fills in a Run, epoch by epoch.
class Trainer {
public:
    Trainer(const Problem& problem, const Progress& progress,
            const std::function<void(RunPtr)>& partial)
        : problem_(problem), progress_(progress), partial_(partial), run_(problem) {}

    /// Null if the numbers outgrow the problem's arithmetic.
    RunPtr train() {
        const Settings& settings = run_.settings();
        // With a new order each epoch, the same weights need not lead to the same epoch.
        const bool canCycle = !settings.shuffleSeed && learner_.traits().canCycle;
        CycleFinder cycles;
        if (canCycle) cycles.observe(0, cursor_.state().scaled);

        run_.startLoss_ = learner_.loss(problem_, cursor_.state());
        run_.stop_ = Stop::EpochLimit;
        while (run_.epochs() < settings.epochLimit && run_.stepsPerEpoch() > 0) {
            const Count before = cursor_.state().corrections;
            if (!trainEpoch()) return nullptr;
            const Count made = cursor_.state().corrections - before;
            run_.correctionsPerEpoch_.push_back(static_cast<std::int32_t>(made));
            if (learner_.traits().chartsLoss) {
                run_.losses_.push_back(learner_.loss(problem_, cursor_.state()));
                if (!std::isfinite(run_.losses_.back())) return nullptr;
            } else if (made == 0 && !run_.cleanEpoch_) {
                run_.cleanEpoch_ = run_.epochs();
            }
            if (const std::optional<Stop> stop = learner_.stopAfter(problem_, made)) {
                run_.stop_ = *stop;
                break;
            }
            if (canCycle && made > 0 && !run_.cycle_)
                run_.cycle_ = cycles.observe(run_.epochs(), cursor_.state().scaled);
            if (partial_) publishIfDue();
        }
        if (!fitsEveryRow(cursor_.state().scaled)) return nullptr;
        return finish(std::move(run_));
    }

private:
    using Clock = std::chrono::steady_clock;
    /// Rows between two looks at the stop request and at the size of the numbers.
    static constexpr Count longestStretch = 4096;
    static constexpr Count stepsBetweenClockReads = 100'000;

    bool trainEpoch() {
        const Count end = cursor_.state().step + run_.stepsPerEpoch();
        correctionsBeforeEpoch_ = cursor_.state().corrections;
        while (cursor_.state().step < end) {
            progress_.throwIfCancelled();
            stretchStart_ = cursor_.state();
            const Count stretch = std::min(longestStretch, run_.checkpoints_.spacing());
            cursor_.advanceTo(std::min(end, stretchStart_.step + stretch));
            if (!stretchFits()) return false;
            run_.checkpoints_.offer(cursor_.state());
        }
        return true;
    }

    /// Only numbers that the run really reached count, so a failed bound means a careful replay.
    bool stretchFits() {
        const Count end = cursor_.state().step;
        // A line that moves once an epoch takes all of that epoch's corrections together.
        const bool sumsCorrections = learner_.traits().movesOncePerEpoch;
        const Count corrections =
            cursor_.state().corrections -
            (sumsCorrections ? correctionsBeforeEpoch_ : stretchStart_.corrections);
        if (problem_.surelyFits(stretchStart_.scaled, corrections)) return true;
        for (cursor_.jumpTo(stretchStart_); cursor_.state().step < end;) {
            const Count row = cursor_.nextRow();
            if (!problem_.fits(cursor_.state().scaled, row)) return false;
            cursor_.advanceTo(cursor_.state().step + 1);
            if (sumsCorrections && !problem_.fits(cursor_.state().sums, row)) return false;
        }
        return true;
    }

    bool fitsEveryRow(const Neuron& scaled) const {
        if (problem_.surelyFits(scaled, 0)) return true;
        for (Count row = 0; row < run_.stepsPerEpoch(); ++row)
            if (!problem_.fits(scaled, row)) return false;
        return true;
    }

    void publishIfDue() {
        if (cursor_.state().step < nextClockRead_) return;
        nextClockRead_ = cursor_.state().step + stepsBetweenClockReads;
        const Clock::duration elapsed = Clock::now() - began_;
        if (elapsed < nextPublication_) return;
        // Ever rarer, since each one copies the run so far.
        nextPublication_ =
            elapsed + std::min<Clock::duration>(elapsed / 2, std::chrono::seconds(1));
        Run copy = run_;
        copy.stop_ = Stop::StillRunning;
        partial_(finish(std::move(copy)));
    }

    RunPtr finish(Run run) const {
        run.final_ = cursor_.state();
        if (run.stop_ != Stop::StillRunning) run.pocket_ = learner_.fillPocket(run, progress_);
        const bool surelyRight = run.stop_ == Stop::Converged && !learner_.answer(run, run.final_);
        run.finalWrongRows_ = surelyRight ? 0 : run.finalJudge().wrongRows();
        return std::make_shared<Run>(std::move(run));
    }

    const Problem& problem_;
    const Learner& learner_ = problem_.learner();
    const Progress& progress_;
    const std::function<void(RunPtr)>& partial_;
    Run run_;
    Cursor cursor_{problem_};
    RunState stretchStart_;
    Count correctionsBeforeEpoch_ = 0;
    Count nextClockRead_ = stepsBetweenClockReads;
    Clock::time_point began_ = Clock::now();
    Clock::duration nextPublication_ = std::chrono::milliseconds(10);
};

RunPtr train(const Experiment& experiment, const Progress& progress,
             const std::function<void(RunPtr)>& partial) {
    validate(experiment);
    // Held here, so that both arithmetics share one mapping and it can be cancelled.
    const MappedDataPtr mapped = mapData(experiment, progress);
    const auto trainIn = [&](Arithmetic arithmetic) -> RunPtr {
        const auto problem = Problem::in(arithmetic, experiment);
        return problem ? Trainer(*problem, progress, partial).train() : nullptr;
    };
    const Settings& settings = experiment.settings;
    const std::optional<Arithmetic> asked =
        settings.learner->traits().canBeExact ? settings.arithmetic : Arithmetic::Float;
    if (asked != Arithmetic::Float) {
        if (RunPtr run = trainIn(Arithmetic::Exact)) return run;
        if (asked == Arithmetic::Exact) throw Fault(FaultCode::NotExact);
        if (underflows(experiment)) throw Fault(FaultCode::Underflow);
    }
    if (RunPtr run = trainIn(Arithmetic::Float)) return run;
    throw Fault(FaultCode::Overflow);
}

}  // namespace plab
