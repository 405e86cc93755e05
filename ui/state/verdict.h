#pragma once

#include "core/analysis/separability.h"
#include "ui/state/study.h"

namespace plab {

/// What geometry says about the inputs that the neuron sees, and about a fixed bias if there is
/// one.
struct Verdict {
    MappedDataPtr mapped;
    DataPtr data;
    Separability geometry;
    std::optional<Convergence> withFixedBias;
    double bias = 0;
};

class VerdictStudy : public Study<Experiment, Verdict> {
public:
    VerdictStudy() : Study(judge) {}

    /// Settings that cannot change the verdict start no work.
    void follow(const Experiment& experiment) {
        const Settings& all = experiment.settings;
        Settings relevant{.map = all.map};
        if (all.fixedBias)
            relevant = {.start = {.bias = all.start.bias},
                        .tie = all.tie,
                        .fixedBias = true,
                        .map = all.map};
        ask({experiment.data, relevant});
    }

private:
    static Verdict judge(const Experiment& experiment, const Progress& progress) {
        const Settings& settings = experiment.settings;
        const MappedDataPtr mapped = mapData(experiment.data, settings.map, progress);
        const DataPtr& data = mapped->inputs();
        Verdict verdict{mapped, data, separability(*data, progress), {}, settings.start.bias};
        if (settings.fixedBias)
            verdict.withFixedBias =
                convergenceWithFixedBias(*data, verdict.bias, settings.tie, progress);
        return verdict;
    }
};

}  // namespace plab
