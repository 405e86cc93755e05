#pragma once

#include <QCoreApplication>

#include "core/training/run.h"
#include "ui/text/prose.h"

namespace plab {

/// How a run ends. It never concludes from the epoch limit that no line exists.
class OutcomeWords {
    Q_DECLARE_TR_FUNCTIONS(OutcomeWords)

public:
    static Prose card(const Run& run);
    /// For the chart's key: "569 separable: 0 at epoch 11".
    static QString curve(const Run& run);
    static QString dataName(const Run& run);
    static QString rowCount(const Run& run);

private:
    static QString headline(const Run& run);
    static QString cycle(const Cycle& cycle);
};

}  // namespace plab
