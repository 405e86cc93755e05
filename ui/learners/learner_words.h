#pragma once

#include "ui/learners/formulas.h"

namespace plab {

/// What a learner adds to the weights at some moment, as the triangle names and colours it.
struct ChangeName {
    QString text;
    QColor colour;
};

/// The colour of a learner's answer, where that is not its current line.
QColor answerColour();

/// What the window says about one learner. This class speaks for Rosenblatt's rule, and the words
/// of each other learner override what it does differently.
class LearnerWords {
    Q_DECLARE_TR_FUNCTIONS(LearnerWords)

public:
    virtual ~LearnerWords() = default;

    virtual QString title() const;
    /// What the learner's answer is called, if that is not its current line.
    virtual QString answerName() const { return {}; }
    /// The powers of ten between which the slider of the rate runs.
    virtual std::pair<int, int> ratePowers() const { return {-3, 1}; }
    /// Whether θ notation writes its targets as 0 and 1. Otherwise they stay ±1.
    virtual bool hasZeroOrOneTargets() const { return true; }

    /// The rule in words and symbols, after "The neuron judges each row by…".
    virtual Prose rule(const Formulas& formulas) const;

    /// These three are for a moment with a visit: the verdict on the row, what is done about it,
    /// and what that achieves. Looking back, a row "was wrong".
    virtual Span verdict(const Formulas& formulas, bool lookingBack) const;
    virtual Prose update(const Formulas& formulas) const;
    virtual Prose effect(const Formulas& formulas) const;
    /// For a whole epoch.
    virtual Prose epochSummary(const Formulas& formulas) const;
    /// For any moment. Nothing if there is no change of weights to draw.
    virtual std::optional<ChangeName> changeName(const Formulas& formulas) const;
    /// For any moment: how the learner's answer stands.
    virtual Prose answer(const Formulas& /*formulas*/) const { return {}; }

    /// What the outcome of a finished run must add.
    virtual Prose outcome(const Run& /*run*/) const { return {}; }

protected:
    /// Why a row whose answer was right is corrected.
    static QString whyCorrectedThoughRight(const Formulas& formulas);
    static Prose linesBeforeAndAfter(const Formulas& formulas);
};

/// Every learner in `allLearners` has words.
const LearnerWords& wordsOf(const Learner& learner);

const LearnerWords& pocketWords();
const LearnerWords& averagedWords();
const LearnerWords& batchWords();
const LearnerWords& adalineWords();

}  // namespace plab
