#pragma once

#include "ui/learners/learner_words.h"

namespace plab {

class AdalineWords : public LearnerWords {
    Q_DECLARE_TR_FUNCTIONS(AdalineWords)

public:
    QString title() const override;
    std::pair<int, int> ratePowers() const override { return {-6, 0}; }
    bool hasZeroOrOneTargets() const override { return false; }
    Prose rule(const Formulas& formulas) const override;
    Span verdict(const Formulas& formulas, bool lookingBack) const override;
    Prose update(const Formulas& formulas) const override;
    Prose effect(const Formulas& formulas) const override;
    Prose epochSummary(const Formulas& formulas) const override;
    std::optional<ChangeName> changeName(const Formulas& formulas) const override;
    Prose outcome(const Run& run) const override;
};

}  // namespace plab
