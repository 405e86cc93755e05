#pragma once

#include "core/analysis/test_scores.h"
#include "ui/state/job.h"

namespace plab {

using LineSample = std::shared_ptr<const std::vector<Neuron>>;

/// All that the worker makes of an experiment.
struct Trained {
    RunPtr run;
    /// The same settings on the other set of listings, where there is one.
    RunPtr companion;
    /// The corrections along the run, for the timeline.
    std::vector<Count> histogram;
    /// A sample of the lines, on the original axes, of the first run on this data and feature map.
    /// Later runs keep it, so that the view holds still while a slider is dragged.
    LineSample openingLines;
    /// Null without test rows, and until the run has been scored on them.
    std::shared_ptr<const TestScores> testScores;

    /// The first epochs, with nothing that tells how the run goes on.
    Trained upToEpoch(Count epoch) const;
};

struct TrainingQuestion {
    Experiment experiment;
    /// If it is set, the run's own lines need not be sampled.
    LineSample keptLines;

    bool operator==(const TrainingQuestion& other) const { return experiment == other.experiment; }
};

Trained trainForWindow(const TrainingQuestion& question, const Progress& progress,
                       const Publish<Trained>& publish);

}  // namespace plab
