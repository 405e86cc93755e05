#pragma once

#include "core/analysis/separability.h"
#include "ui/state/study.h"

namespace plab {

/// What geometry says about some data, and about a fixed bias if there is one.
struct Verdict {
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
        ask({experiment.data,
             all.fixedBias
                 ? Settings{.start = {.bias = all.start.bias}, .tie = all.tie, .fixedBias = true}
                 : Settings{}});
    }

private:
    static Verdict judge(const Experiment& experiment, const Progress& progress) {
        const auto& [data, settings] = experiment;
        Verdict verdict{data, separability(*data, progress), {}, settings.start.bias};
        if (settings.fixedBias)
            verdict.withFixedBias =
                convergenceWithFixedBias(*data, verdict.bias, settings.tie, progress);
        return verdict;
    }
};

}  // namespace plab
