#include "core/analysis/scaling_advice.h"

#include <cmath>

#include "core/fault.h"

namespace plab {

std::optional<ScalingTrial> tryScaling(Experiment experiment, const Progress& progress) {
    if (experiment.data->size() * experiment.data->features() > scalingTrialValues)
        return std::nullopt;
    try {
        experiment.settings.map = FeatureMap::None;
        const RunPtr raw = train(experiment, {progress.stop});
        experiment.settings.map = FeatureMap::Standardised;
        const RunPtr scaled = train(experiment, {progress.stop});
        return ScalingTrial{.rawWrongRows = raw->finalWrongRows(),
                            .wrongRows = scaled->finalWrongRows(),
                            .rawConverges = raw->stop() == Stop::Converged,
                            .converges = scaled->stop() == Stop::Converged};
    } catch (const Fault&) {
        return std::nullopt;
    }
}

bool wantsScaling(const Run& run) {
    if (run.stop() != Stop::EpochLimit || run.settings().map != FeatureMap::None ||
        run.data().size() <= 4)
        return false;
    for (int feature = 0; feature < run.data().features(); ++feature) {
        const Interval range = run.data().range(feature);
        if (range.length() > 0 && std::abs(range.middle()) > 1.5 * range.length()) return true;
    }
    return false;
}

}  // namespace plab
