#pragma once

#include <QCoreApplication>

#include "core/analysis/test_scores.h"
#include "core/training/run.h"
#include "ui/text/prose.h"

namespace plab {

/// How a run ends. It never concludes from the epoch limit that no line exists.
class OutcomeWords {
    Q_DECLARE_TR_FUNCTIONS(OutcomeWords)

public:
    /// `mustConverge` says that geometry promises an end, given enough epochs. `scores` may be
    /// null.
    static Prose card(const Run& run, bool mustConverge, const TestScores* scores);
    /// Names a run beside the one on the other set of listings: "569 cheaper listings".
    static QString dataName(const Run& run);
    /// What a curve of corrections comes to: "never below 186". Empty while that is not known.
    static QString curveEnd(const Run& run);
    /// A shorter name and end together, for a narrow chart.
    static QString namedCurveEnd(const Run& run);

private:
    static Prose testLines(const Run& run, const TestScores& scores);
    static QString headline(const Run& run);
    static QString cycle(const Cycle& cycle);
};

}  // namespace plab
