#include "core/training/run.h"

#include <cassert>

namespace plab {

Run::Run(const Problem& problem)
    : problem_(problem), final_{0, 0, problem.scaledStart()}, checkpoints_(final_) {}

Cursor Run::cursorAt(Count step) const {
    Cursor cursor(problem_, checkpoints_.atOrBeforeStep(step));
    cursor.advanceTo(step);
    return cursor;
}

RunPtr Run::upToEpoch(Count epoch) const {
    assert(epoch >= 0 && epoch <= epochs());
    auto cut = std::make_shared<Run>(problem_);
    cut->final_ = cursorAt(epoch * stepsPerEpoch()).state();
    cut->checkpoints_ = checkpoints_;
    cut->correctionsPerEpoch_.assign(correctionsPerEpoch_.begin(),
                                     correctionsPerEpoch_.begin() + epoch);
    if (!losses_.empty()) cut->losses_.assign(losses_.begin(), losses_.begin() + epoch);
    cut->startLoss_ = startLoss_;
    cut->pocket_ = pocket_;
    if (cycle_ && cycle_->repeatEpoch <= epoch) cut->cycle_ = cycle_;
    cut->stop_ = Stop::Withheld;
    cut->cleanEpoch_.reset();
    cut->finalWrongRows_ = cut->finalJudge().wrongRows();
    return cut;
}

Count Run::correctionsUpTo(Count step) const {
    return cursorAt(step).state().corrections;
}

Count Run::stepOfCorrection(Count correction) const {
    assert(correction >= 1 && (correction <= corrections() || stop_ == Stop::Withheld));
    Cursor cursor(problem_, checkpoints_.beforeCorrection(correction));
    cursor.advanceTo(replayableSteps(), correction);
    return cursor.state().step;
}

std::vector<Count> Run::correctionHistogram(int bins) const {
    std::vector<Count> histogram(bins);
    if (steps() == 0) return histogram;
    // In a long run a checkpoint is within one bin of any edge, which is as much as can be seen.
    const bool coarse = std::ssize(checkpoints_.all()) >= bins;
    Cursor cursor(problem_);
    Count counted = 0;
    for (int bin = 0; bin < bins; ++bin) {
        const Count edge = steps() * (bin + 1) / bins;
        if (!coarse) cursor.advanceTo(edge);
        const RunState& reached = bin + 1 == bins ? final_
                                  : coarse        ? checkpoints_.atOrBeforeStep(edge)
                                                  : cursor.state();
        histogram[bin] = reached.corrections - counted;
        counted = reached.corrections;
    }
    return histogram;
}

}  // namespace plab
