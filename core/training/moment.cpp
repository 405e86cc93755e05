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
    ScoredNeuron scored{problem.unscale(scaled), scaled};
    if (problem.rows().features == 2) {
        scored.wrongRows = problem.wrongRows(scaled);
        scored.onlyAnswer = problem.onlyAnswer(scaled, scored.wrongRows);
    } else {
        scored.z = std::make_shared<std::vector<double>>(problem.zOfEveryRow(scaled));
        const double* label = problem.rows().labels;
        for (const double z : *scored.z)
            scored.wrongRows += answerFor(z, problem.rule().tie) != *label++;
    }
    scored.digits = digitsToShow({problem, scaled}, scored.wrongRows);
    return scored;
}

Moment momentAt(const Run& run, Playhead playhead, const Moment* nearby) {
    const Problem& problem = run.problem();
    const auto scoreAt = [&](const Cursor& cursor) {
        const Neuron& scaled = cursor.state().scaled;
        if (nearby && nearby->after.scaled == scaled) return nearby->after;
        if (nearby && nearby->before.scaled == scaled) return nearby->before;
        return scoreNeuron(problem, scaled);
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
    const bool hasEnded = run.stop() != Stop::Withheld && run.stop() != Stop::StillRunning;
    moment.judgedByAnswer =
        moment.answer && (wholeEpoch || (hasEnded && moment.step == run.steps()));
    moment.corrections = cursor.state().corrections;
    return moment;
}

const Moment& RecentMoments::at(const Run& run, Playhead playhead) {
    const auto known = std::ranges::find(moments_, playhead, &std::pair<Playhead, Moment>::first);
    if (known != moments_.end()) {
        moments_.splice(moments_.begin(), moments_, known);
    } else {
        const Moment* nearby = moments_.empty() ? nullptr : &moments_.front().second;
        moments_.emplace_front(playhead, momentAt(run, playhead, nearby));
        if (moments_.size() > 4) moments_.pop_back();
    }
    return moments_.front().second;
}

}  // namespace plab
