#pragma once

#include <QCoreApplication>

#include "core/training/moment.h"
#include "ui/text/prose.h"

namespace plab {

/// How much of a step has been told so far.
enum class Reveal { Row, Verdict, Update };

/// A moment of a run, written out as on a blackboard. For a run that is cut short, it gives away
/// nothing about the run's length.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    StepWords(const Run& run, const Moment& moment);

    /// What a student needs to work a step out, for a moment with a visit.
    Prose question() const;
    /// The start, the arithmetic of a step, or the summary of an epoch.
    Prose working(Reveal reveal = Reveal::Update) const;
    /// What a correction did to its own row and to the others. Empty for any other moment.
    Prose effect(Reveal reveal = Reveal::Update) const;
    /// For a correction that is passed on the way to a later moment. `madeBefore` is the number of
    /// corrections in the epochs before this one.
    Prose passing(Count madeBefore, bool swinging) const;
    /// "right", "wrong" or "on the line", for a moment with a visit. Looking back, it "was wrong".
    Span verdict(bool lookingBack = false) const;

private:
    QString outOf(Count count, Count total) const;
    Prose start() const;
    Prose wholeEpoch() const;
    Paragraph rowLine() const;
    Paragraph sumLine() const;
    Paragraph verdictLine() const;
    Paragraph ruleLine() const;
    Prose updateLines() const;
    QString wrongRowsText() const;
    QString tieText() const;
    QString neuronLine(const Neuron& neuron) const;
    QString number(double value, int places) const;
    QString zText(double z) const;
    QString factor(int feature) const;
    QString term(double value, int places) const;

    const Run& run_;
    const Moment& moment_;
    /// Decimals are padded to a common length, so that columns of digits line up as in the handout.
    int dataPlaces_ = 0;
    int weightPlaces_ = 0;
    int biasPlaces_ = 0;
    /// Significant digits of the weights and the bias, in float arithmetic.
    int digits_ = 0;
};

}  // namespace plab
