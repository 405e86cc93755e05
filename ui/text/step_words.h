#pragma once

#include <QCoreApplication>

#include "core/training/moment.h"
#include "ui/text/prose.h"

namespace plab {

/// How much of a step has been told so far.
enum class Reveal { Row, Verdict, Update };

/// A moment of a run, written out as on a blackboard.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    StepWords(const Run& run, const Moment& moment);

    /// Gives away nothing about the length of the run.
    StepWords& withoutTotals(bool hidden = true);

    /// What a student needs to work a step out, for a moment with a visit.
    Prose question() const;
    Prose card(Reveal reveal = Reveal::Update) const;
    /// "right", "wrong" or "on the line", for a moment with a visit. Looking back, it "was wrong".
    Span verdict(bool lookingBack = false) const;

private:
    QString outOf(Count count, Count total) const;
    Prose start() const;
    Prose wholeEpoch() const;
    Prose visit(Reveal reveal) const;
    Paragraph rowLine() const;
    Paragraph sumLine() const;
    Paragraph verdictLine() const;
    Prose updateLines() const;
    Paragraph wrongRowsLine() const;
    QString remark() const;
    QString neuronLine(const Neuron& neuron) const;
    QString number(double value, int places) const;
    QString factor(double value) const;
    QString term(double value, int places) const;

    const Run& run_;
    const Moment& moment_;
    /// Decimals are padded to a common length, so that columns of digits line up as in the handout.
    int dataPlaces_ = 0;
    int weightPlaces_ = 0;
    int biasPlaces_ = 0;
    bool totalsHidden_ = false;
};

}  // namespace plab
