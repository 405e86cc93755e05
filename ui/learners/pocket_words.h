#pragma once

#include "ui/learners/learner_words.h"

namespace plab {

class PocketWords : public LearnerWords {
    Q_DECLARE_TR_FUNCTIONS(PocketWords)

public:
    QString title() const override;
    QString answerName() const override;
    Prose answer(const Formulas& formulas) const override;
    Prose outcome(const Run& run) const override;
};

}  // namespace plab
