#pragma once

#include "core/analysis/start_map.h"
#include "core/comparison/feature_trial.h"
#include "core/comparison/method_results.h"
#include "ui/state/computation.h"
#include "ui/state/neuron_reach.h"

namespace plab {

/// The slow results that the Compare and Why pages show. A topic asks for them while it is visible.
struct Analyses {
    Computation<RunPtr, Perceptrons> perceptrons{comparePerceptrons};
    Computation<RunPtr, PocketResult> pocket{findPocketResult};
    Computation<LogisticQuestion, LogisticResult> logistic{findLogisticResult};
    Computation<BestQuestion, MethodResult> bestLine{findBestLineResult};
    Computation<Experiment, FeatureTrial> featureTrial{tryFeatures};
    /// It covers the starts that the sliders reach.
    Computation<Experiment, StartMapPtr> starts{[](const Experiment& experiment,
                                                   const Progress& progress,
                                                   const Publish<StartMapPtr>& publish) {
        const DataPtr inputs = withMapApplied(experiment, progress).data;
        return startMap(experiment, NeuronReach::suiting(*inputs).weights(), progress, publish);
    }};
};

}  // namespace plab
