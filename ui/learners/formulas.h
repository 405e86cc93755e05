#pragma once

#include <QCoreApplication>

#include "core/training/moment.h"
#include "ui/text/prose.h"

namespace plab {

/// A line of arithmetic, in larger type than the words around it.
Paragraph formulaLine(const QList<Span>& spans, bool gapAbove = false);
/// A line of ordinary words.
Paragraph wordsLine(const Span& span, bool gapAbove = false);

/// Writes the numbers and symbols of one moment of a run, with the digits that its arithmetic
/// needs, and in the notation that its settings ask for. The functions about a row need a moment
/// with a visit.
class Formulas {
    Q_DECLARE_TR_FUNCTIONS(Formulas)

public:
    Formulas(const Run& run, const Moment& moment);

    const Run& run() const { return run_; }
    const Moment& moment() const { return moment_; }
    bool usesThreshold() const { return run_.settings().thresholdNotation; }
    int label() const { return run_.data().label(moment_.visit->row); }

    /// "w = (0.8, 0.2), b = −6".
    QString neuron(const Neuron& neuron) const;
    /// "20 → 15", if the line moved, after the words for wrong rows.
    QString wrongRows() const;
    /// Any value of the size of z.
    QString z(double value) const;
    /// "z", or "w·x − θ".
    QString zSymbol() const { return usesThreshold() ? "w·x − θ" : "z"; }
    QString sumSymbols() const;
    /// "y", or "(t − o)": the sign of a correction.
    QString signSymbol() const { return usesThreshold() ? "(t − o)" : "y"; }
    /// "w ← w + η·y·x" and the same for the bias, with `factor` in place of y.
    Paragraph rule(const QString& factor) const;

    Paragraph rowLine() const;
    /// The row's weighted sum, and on a second line its value and what that answers.
    Paragraph sumLine() const;
    Paragraph answerLine(const Span& verdict) const;
    /// One line for each weight and the bias, each adding step × x. `factor` is written after the
    /// step, and the names get the prefix.
    Prose updateLines(const Neuron& before, const Neuron& after, double step,
                      const QString& factor = {}, const QString& prefix = {}) const;
    /// The same for a step of η·y, in either notation.
    Prose correctionLines(const Neuron& before, const Neuron& after,
                          const QString& prefix = {}) const;
    /// One line for each weight and the bias, each adding a whole change.
    Prose additionLines(const Neuron& before, const Neuron& change, const Neuron& after) const;

private:
    int hiddenFeatures() const { return run_.data().features() - static_cast<int>(shown_.size()); }
    bool isShortened() const { return hiddenFeatures() > 0; }
    Prose otherWeightsLine() const;
    QString number(double value, int places) const;
    /// With its sign as an operator before it.
    QString term(double value, int places) const;
    QString timesInput(int feature) const;
    /// The bias, or the threshold.
    double offset(double bias) const { return usesThreshold() ? 0 - bias : bias; }
    QString offsetSymbol() const { return usesThreshold() ? "θ" : "b"; }

    const Run& run_;
    const Moment& moment_;
    /// The features whose numbers are written out.
    std::vector<int> shown_;
    /// Decimals are padded to a common length, so that columns of digits line up as in the handout.
    int dataPlaces_ = 0;
    int weightPlaces_ = 0;
    int biasPlaces_ = 0;
    /// Significant digits of the weights and the bias, in float arithmetic.
    int digits_ = 0;
};

}  // namespace plab
