#pragma once

#include <QCoreApplication>

#include "core/analysis/separability_report.h"
#include "ui/text/prose.h"

namespace plab {

class SeparabilityWords {
    Q_DECLARE_TR_FUNCTIONS(SeparabilityWords)

public:
    /// Whether a line separates the rows, and what a fixed bias makes of that.
    static Prose headline(const SeparabilityReport& report);

private:
    static Span verdict(const SeparabilityReport& report);
    static QString fixedBias(Convergence convergence);
};

}  // namespace plab
