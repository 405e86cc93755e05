#include "core/training/moment.h"

#include "core/training/digits.h"

namespace plab {

Visit visitNext(const Problem& problem, Cursor& cursor) {
    const RunState& state = cursor.state();
    const Count row = cursor.nextRow();
    Visit visit{row, problem.z(state.scaled, row), problem.answer(state.scaled, row)};
    const Count correctionsBefore = state.corrections;
    cursor.advanceTo(state.step + 1);
    visit.corrected = state.corrections > correctionsBefore;
    return visit;
}

Stage stageOf(const Problem& problem, const Neuron& scaled) {
    const Count wrongRows = problem.wrongRows(scaled);
    return {problem.unscale(scaled), scaled, wrongRows, digitsToShow({problem, scaled}, wrongRows),
            problem.onlyAnswer(scaled, wrongRows)};
}

Moment momentAt(const Run& run, Playhead playhead) {
    const Problem& problem = run.problem();
    const auto stageAt = [&](const Cursor& cursor) {
        return stageOf(problem, cursor.state().scaled);
    };

    Moment moment{.step = run.stepOf(playhead)};
    if (moment.step == 0) {
        moment.before = moment.after = stageAt(Cursor(problem));
        return moment;
    }
    moment.epoch = (moment.step - 1) / run.stepsPerEpoch() + 1;
    const bool wholeEpoch = run.resolve(playhead).unit == Unit::Epoch;
    Cursor cursor = run.cursorAt(moment.step - (wholeEpoch ? run.stepsPerEpoch() : 1));
    moment.before = stageAt(cursor);
    if (wholeEpoch) {
        cursor.jumpTo(run.checkpoints().atOrBeforeStep(moment.step));
        cursor.advanceTo(moment.step);
    } else {
        moment.visit = visitNext(problem, cursor);
    }
    moment.after = cursor.state().scaled == moment.before.scaled ? moment.before : stageAt(cursor);
    moment.corrections = cursor.state().corrections;
    return moment;
}

}  // namespace plab
