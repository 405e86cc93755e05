#pragma once

#include <QCoreApplication>

#include "core/analysis/verdict.h"
#include "ui/text/prose.h"

namespace plab {

class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    /// Whether a line separates the rows, and what a fixed bias makes of that.
    static Prose headline(const Verdict& verdict);

private:
    static QString fixedBias(Convergence convergence);
};

}  // namespace plab
