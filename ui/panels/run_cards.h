#pragma once

#include <QCoreApplication>

#include "ui/state/training.h"
#include "ui/widgets/parts.h"

namespace plab {

/// The cards that tell of a run in words and in a chart. Each keeps itself up to date.
class RunCards {
    Q_DECLARE_TR_FUNCTIONS(RunCards)

public:
    static Card* step(Training& training);
    static Card* chart(Training& training);
    static Card* outcome(Training& training);

    /// The step's arithmetic as plain text.
    static QString stepText(const Training& training);
};

}  // namespace plab
