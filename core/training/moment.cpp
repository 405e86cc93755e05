#include "core/training/moment.h"

#include <cassert>

#include "core/training/digits.h"

namespace plab {

Visit visitNext(const Problem& problem, Cursor& cursor) {
    assert(problem.rows().count > 0);
    const RunState& state = cursor.state();
    const Count row = cursor.nextRow();
    Visit visit{row, problem.z(state.scaled, row), problem.answer(state.scaled, row)};
    const Count correctionsBefore = state.corrections;
    cursor.advanceTo(state.step + 1);
    visit.corrected = state.corrections > correctionsBefore;
    return visit;
}

ScoredNeuron scoreNeuron(const Problem& problem, const Neuron& scaled) {
    const Count wrongRows = problem.wrongRows(scaled);
    return {problem.unscale(scaled), scaled, wrongRows, digitsToShow({problem, scaled}, wrongRows),
            problem.onlyAnswer(scaled, wrongRows)};
}

Moment momentAt(const Run& run, Playhead playhead) {
    const Problem& problem = run.problem();
    const auto scoreAt = [&](const Cursor& cursor) {
        return scoreNeuron(problem, cursor.state().scaled);
    };
    const auto answerAt = [&](const Cursor& cursor) {
        const std::optional<Neuron> answer = problem.learner().answer(run, cursor.state());
        return answer ? std::optional(scoreNeuron(problem, *answer)) : std::nullopt;
    };

    Moment moment{.step = run.stepOf(playhead)};
    if (moment.step == 0) {
        moment.before = moment.after = scoreAt(Cursor(problem));
        moment.answer = answerAt(Cursor(problem));
        return moment;
    }
    moment.epoch = (moment.step - 1) / run.stepsPerEpoch() + 1;
    const bool wholeEpoch = run.resolve(playhead).unit == Unit::Epoch;
    Cursor cursor = run.cursorAt(moment.step - (wholeEpoch ? run.stepsPerEpoch() : 1));
    moment.before = scoreAt(cursor);
    moment.sumsBefore = problem.unscale(cursor.state().sums);
    if (wholeEpoch) {
        cursor.jumpTo(run.checkpoints().atOrBeforeStep(moment.step));
        cursor.advanceTo(moment.step);
    } else {
        moment.visit = visitNext(problem, cursor);
    }
    moment.after = cursor.state().scaled == moment.before.scaled ? moment.before : scoreAt(cursor);
    moment.sums = problem.unscale(cursor.state().sums);
    moment.answer = answerAt(cursor);
    moment.corrections = cursor.state().corrections;
    return moment;
}

}  // namespace plab
