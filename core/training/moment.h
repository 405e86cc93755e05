#pragma once

#include <list>
#include <optional>

#include "core/training/run.h"

namespace plab {

/// One step of a run: a row, as judged by the neuron before the step.
struct Visit {
    Count row = 0;
    double z = 0;
    int answer = 0;
    bool corrected = false;
};

/// Takes the cursor's next step.
Visit visitNext(const Problem& problem, Cursor& cursor);

/// A neuron at some point of a run.
struct ScoredNeuron {
    Neuron neuron;
    Neuron scaled;
    Count wrongRows = 0;
    /// The significant digits that show the neuron well enough to give `wrongRows`.
    int digits = 0;
    /// Set if every row of a plane gets the same answer.
    std::optional<int> onlyAnswer;
    /// Each row's z, for data that has no plane to draw it on. Null for two features.
    std::shared_ptr<const std::vector<double>> z;
};

ScoredNeuron scoreNeuron(const Problem& problem, const Neuron& scaled);

/// What the views show for a playhead: the start, one step, or one whole epoch.
struct Moment {
    Count step = 0;
    /// From 1; 0 at the start.
    Count epoch = 0;
    /// Made so far.
    Count corrections = 0;
    /// Set for a single step.
    std::optional<Visit> visit;
    /// On either side of that step or epoch.
    ScoredNeuron before;
    ScoredNeuron after;
    /// The learner's own sums, on either side.
    Neuron sumsBefore;
    Neuron sums;
    /// For a learner whose answer is not its current line: that answer, after the step or epoch.
    std::optional<ScoredNeuron> answer;
    /// A single step is about the current line. At the end of an epoch or of the run, the rows are
    /// marked and counted by the answer instead.
    bool judgedByAnswer = false;

    const ScoredNeuron& judging() const { return judgedByAnswer ? *answer : after; }
    bool isWholeEpoch() const { return step > 0 && !visit; }
};

/// `nearby` is another moment of the same run, whose neurons need not be scored again.
Moment momentAt(const Run& run, Playhead playhead, const Moment* nearby = nullptr);

/// The last few moments of one run. Views ask for the same ones again and again, and scoring a
/// neuron reads every row.
class RecentMoments {
public:
    /// The moment stays valid until three others have been asked for.
    const Moment& at(const Run& run, Playhead playhead);
    /// Call it before turning to another run.
    void clear() { moments_.clear(); }

private:
    /// The latest comes first.
    std::list<std::pair<Playhead, Moment>> moments_;
};

}  // namespace plab
