#include "core/analysis/verdict.h"

namespace plab {

Experiment verdictQuestion(const Experiment& experiment) {
    const Settings& all = experiment.settings;
    if (!all.fixedBias || !isPlainRosenblatt(all)) return {experiment.data, {.map = all.map}};
    return {experiment.data,
            {.start = {.bias = all.start.bias}, .tie = all.tie, .fixedBias = true, .map = all.map}};
}

Verdict findVerdict(const Experiment& question, const Progress& progress) {
    const Settings& settings = question.settings;
    const MappedDataPtr mapped = mapData(question.data, settings.map, progress);
    const DataPtr& data = mapped->inputs();
    Verdict verdict{mapped, data, separability(*data, progress), {}, settings.start.bias};
    if (settings.fixedBias)
        verdict.withFixedBias =
            convergenceWithFixedBias(*data, verdict.bias, settings.tie, progress);
    return verdict;
}

}  // namespace plab
