#include "core/analysis/test_scores.h"

#include <cassert>

namespace plab {

TestScores scoreOnTestRows(const Run& run, const Progress& progress) {
    const Problem& problem = run.problem();
    const DataPtr& testRows = problem.mapped()->test().inputs;
    assert(testRows);
    const Judge last = run.finalJudge();
    TestScores scores{confusion(run.data(), last), confusion(*testRows, last.onRows(testRows))};
    Cursor cursor(problem);
    Neuron scored;
    Count trainingWrong = 0;
    Count testWrong = 0;
    for (Count epoch = 1; epoch <= run.epochs(); ++epoch) {
        progress.throwIfCancelled();
        const RunState& checkpoint = run.checkpoints().atOrBeforeStep(epoch * run.stepsPerEpoch());
        if (checkpoint.step > cursor.state().step) cursor.jumpTo(checkpoint);
        cursor.advanceTo(epoch * run.stepsPerEpoch());
        if (Neuron answer =
                problem.learner().answer(run, cursor.state()).value_or(cursor.state().scaled);
            answer != scored) {
            scored = std::move(answer);
            trainingWrong = problem.wrongRows(scored);
            testWrong = Judge(problem, scored).onRows(testRows).wrongRows();
        }
        scores.trainingWrongPerEpoch.push_back(static_cast<std::int32_t>(trainingWrong));
        scores.testWrongPerEpoch.push_back(static_cast<std::int32_t>(testWrong));
    }
    return scores;
}

std::optional<Judge> judgeNewRow(const Problem& problem, const Neuron& scaled,
                                 const std::vector<double>& values) {
    const auto row = std::make_shared<Dataset>(problem.data().features(), DataColumns{values, {1}},
                                               problem.mapped()->original()->names());
    const DataPtr inputs = problem.mapped()->mapRows(row).inputs;
    if (inputs->size() == 0) return std::nullopt;
    return Judge(problem, scaled).onRows(inputs);
}

}  // namespace plab
