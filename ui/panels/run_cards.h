#pragma once

#include <QCoreApplication>

#include "ui/plots/epoch_chart.h"
#include "ui/state/training.h"
#include "ui/widgets/parts.h"

namespace plab {

/// What several pages show of a whole run.
class RunCards {
    Q_DECLARE_TR_FUNCTIONS(RunCards)

public:
    static Card* outcome(Training& training);

    /// A run's loss if it has one, and otherwise its corrections per epoch, in the run's own
    /// colour.
    static Series curve(const RunPtr& run, const QString& endLabel);
};

}  // namespace plab
