#include "core/comparison/feature_trial.h"

#include "core/analysis/separability.h"

namespace plab {

FeatureTrial tryFeatures(const Experiment& asked, const Progress& progress) {
    Experiment experiment = asked;
    // Logarithms and deviations have no last digit, so exact arithmetic cannot be insisted on.
    if (experiment.settings.arithmetic == Arithmetic::Exact) experiment.settings.arithmetic.reset();
    const RunPtr run = train(experiment, progress);
    const Dataset& inputs = run->data();
    FeatureTrial trial{run, separability(inputs, progress).separable};
    if (run->cleanEpoch()) {
        trial.kept = {run->finalState().scaled};
        return trial;
    }
    const Pocket found = pocket(*run, progress);
    trial.kept = found.best();
    if (found.budgetReached) trial.judgedLines = found.judgedCorrections;

    const Judge judge(run->problem(), trial.kept.scaled);
    std::vector<Count> rightRows;
    for (Count row = 0; row < inputs.size(); ++row)
        (judge.isWrong(row) ? trial.wrongRows : rightRows).push_back(row);
    // Any data is separable without a line's wrong rows. Only a handful can pass for exceptions.
    const Count wrong = std::ssize(trial.wrongRows);
    if (wrong > 0 && wrong <= 8 && 50 * wrong <= inputs.size()) {
        experiment = withMapApplied(experiment);
        experiment.data = selectRows(inputs, rightRows, inputs.names());
        trial.withoutWrongRows = train(experiment, progress);
    }
    return trial;
}

}  // namespace plab
