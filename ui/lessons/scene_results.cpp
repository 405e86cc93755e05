#include "ui/lessons/scene_results.h"

namespace plab {
namespace {

bool isQuick(const Experiment& experiment) {
    constexpr Count mostProducts = 50'000'000;
    const Dataset& data = *experiment.data;
    return data.size() > 0 && data.size() <= bestLineExactPoints &&
           data.size() * data.features() * experiment.settings.epochLimit <= mostProducts;
}

}  // namespace

void prepareResults(Job& job, const Lab& lab, const Scene& scene) {
    if (!isQuick(scene.experiment)) return;
    const Analyses& analyses = lab.analyses;
    const auto work =
        [scene, train = lab.training.preparation(scene.experiment),
         featureTrial = analyses.featureTrial.preparer(), logistic = analyses.logistic.preparer(),
         perceptrons = analyses.perceptrons.preparer(), pocket = analyses.pocket.preparer(),
         bestLine = analyses.bestLine.preparer()](const Progress& progress,
                                                  const Publish<RunPtr>&) {
            RunPtr run = train(progress);
            if (run->data().features() != 2) return run;
            const DataPtr& inputs = run->problem().mapped()->inputs();
            const std::optional<CompareChoices>& compare = scene.choices.compare;
            const std::optional<WhyChoices>& why = scene.choices.why;
            if (why && why->topic == WhyTopic::Features) featureTrial(scene.experiment, progress);
            if (compare) logistic({inputs, compare->c}, progress);
            if (compare && compare->topic == CompareTopic::Lines) {
                perceptrons(run, progress);
                pocket(run, progress);
                bestLine({inputs}, progress);
            }
            return run;
        };
    job.start<RunPtr>(work, [](const RunPtr& /*run*/) {});
}

}  // namespace plab
