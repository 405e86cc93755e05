#include "core/analysis/separability_report.h"

#include "core/analysis/plane.h"

namespace plab {

Experiment separabilityQuestion(const Experiment& experiment) {
    const Settings& all = experiment.settings;
    if (!all.fixedBias || !isPlainRosenblatt(all))
        return {experiment.data, {.map = all.map, .test = all.test}};
    return {experiment.data,
            {.start = {.bias = all.start.bias},
             .tie = all.tie,
             .fixedBias = true,
             .map = all.map,
             .test = all.test}};
}

SeparabilityReport findSeparability(const Experiment& question, const Progress& progress) {
    const Settings& settings = question.settings;
    const MappedDataPtr mapped = mapData(question, progress);
    const DataPtr data = onPlane(mapped->inputs());
    SeparabilityReport report{mapped, data, separability(*data, progress), {}, settings.start.bias};
    if (settings.fixedBias)
        report.withFixedBias = convergenceWithFixedBias(*data, report.bias, settings.tie, progress);
    return report;
}

}  // namespace plab
