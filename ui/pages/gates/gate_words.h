#pragma once

#include <QCoreApplication>

#include "core/analysis/gates.h"
#include "core/learners/step_network.h"
#include "ui/text/prose.h"

namespace plab {

/// What the gates page says about truth tables and about neurons set by hand.
class GateWords {
    Q_DECLARE_TR_FUNCTIONS(GateWords)

public:
    /// "AND"; empty for a table with no common name.
    static QString name(const TruthTable& outputs);
    /// "0001 (AND)".
    static QString title(const TruthTable& outputs);
    /// "0.5 × 1 + 0.5 × 0 − 0.7". A zero bias is left out.
    static QString sum(const Neuron& neuron, const QString& first, const QString& second);
    /// The comparison that a step neuron makes: ">" or "≤", "≥" or "<".
    static QString comparison(bool fires, Tie tie);
    static Paragraph score(const TruthTable& outputs, const TruthTable& wanted);
    static Prose verdict(const TruthTable& outputs, const GateFunction& wanted);
    static Prose counts(const std::vector<GateFunction>& functions);
};

inline QString bitText(bool bit) {
    return bit ? "1" : "0";
}

}  // namespace plab
