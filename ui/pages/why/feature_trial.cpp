#include "ui/pages/why/feature_trial.h"

#include "core/analysis/separability.h"

namespace plab {

FeatureTrial tryFeatures(const FeatureQuestion& question, const Progress& progress,
                         const FeatureTrial& earlier) {
    const auto& [original, settings] = question.experiment;
    FeatureTrial trial{original, earlier.mapped, earlier.separable};
    if (earlier.original != original || earlier.mapped->map() != question.map) {
        trial.mapped = std::make_shared<MappedData>(original, question.map, progress);
        trial.separable = separability(*trial.mapped->data(), progress).separable;
    }
    const DataPtr& data = trial.mapped->data();
    if (data->size() == 0) return trial;

    Experiment experiment{data, settings};
    // Logarithms and deviations have no last digit, so exact arithmetic cannot be insisted on.
    if (settings.arithmetic == Arithmetic::Exact) experiment.settings.arithmetic.reset();
    trial.run = train(experiment, progress);
    if (trial.run->stop() == Stop::Converged) {
        trial.kept.neuron = trial.run->finalNeuron();
        return trial;
    }
    trial.kept = pocket(*trial.run, progress);

    const Judge judge(data, trial.kept.neuron, settings.tie);
    std::vector<Count> rightRows;
    for (Count row = 0; row < data->size(); ++row) {
        if (judge.isWrong(row)) {
            trial.wrongRows.push_back(trial.mapped->originalRow(row));
        } else {
            rightRows.push_back(row);
        }
    }
    // Any data is separable without a line's wrong rows. Only a handful can pass for exceptions.
    const Count wrong = std::ssize(trial.wrongRows);
    if (wrong > 0 && wrong <= 8 && 50 * wrong <= data->size()) {
        experiment.data = selectRows(*data, rightRows, data->names());
        trial.withoutWrongRows = train(experiment, progress);
    }
    return trial;
}

}  // namespace plab
