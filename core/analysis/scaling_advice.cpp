#include "core/analysis/scaling_advice.h"

#include <algorithm>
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
                            .rawConverges = raw->cleanEpoch().has_value(),
                            .converges = scaled->cleanEpoch().has_value()};
    } catch (const Fault&) {
        return std::nullopt;
    }
}

std::optional<ScalingReason> reasonToScale(const Run& run) {
    const Dataset& data = run.data();
    if (run.stop() != Stop::EpochLimit || run.settings().map != FeatureMap::None ||
        data.size() <= 4)
        return std::nullopt;
    std::vector<double> lengths;
    for (int feature = 0; feature < data.features(); ++feature) {
        const Interval range = data.range(feature);
        if (range.length() == 0) continue;
        if (std::abs(range.middle()) > 1.5 * range.length()) return ScalingReason::FarFromOrigin;
        lengths.push_back(range.length());
    }
    // Pixels share one unit, however little some of them vary.
    if (lengths.empty() || data.pictureWidth() > 0) return std::nullopt;
    const auto [shortest, longest] = std::ranges::minmax(lengths);
    return longest > 100 * shortest ? std::optional(ScalingReason::UnlikeSizes) : std::nullopt;
}

}  // namespace plab
