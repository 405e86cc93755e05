#pragma once

#include "ui/learners/learner_words.h"

namespace plab {

/// How much of a step has been told so far.
enum class Reveal { Row, Verdict, Update };

/// A moment of a run, written out as on a blackboard, in the words of its learner. For a run that
/// is cut short, it gives away nothing about the run's length.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    StepWords(const Run& run, const Moment& moment);

    /// What a student needs to work a step out, for a moment with a visit.
    Prose question() const;
    /// The start, the arithmetic of a step, or the summary of an epoch.
    Prose working(Reveal reveal = Reveal::Update) const;
    /// What a step did to its own row, to the others and to the learner's answer.
    Prose effect(Reveal reveal = Reveal::Update) const;
    /// For a correction that is passed on the way to a later moment. `madeBefore` is the number of
    /// corrections in the epochs before this one.
    Prose passing(Count madeBefore, Reveal reveal, bool swinging) const;
    /// For a moment with a visit. Looking back, a row "was wrong".
    Span verdict(bool lookingBack = false) const {
        return learner_.verdict(formulas_, lookingBack);
    }
    std::optional<ChangeName> changeName() const { return learner_.changeName(formulas_); }

private:
    QString outOf(Count count, Count total) const;
    Prose start() const;
    Prose wholeEpoch(Reveal reveal) const;
    QString epochRemark() const;

    const Run& run_;
    const Moment& moment_;
    Formulas formulas_;
    const LearnerWords& learner_;
};

}  // namespace plab
