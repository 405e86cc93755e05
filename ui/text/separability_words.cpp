#include "ui/text/separability_words.h"

#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

Prose SeparabilityWords::headline(const SeparabilityReport& report) {
    if (report.data->size() == 0) return {{{muted(tr("No rows to separate"))}}};
    const bool separable = report.geometry.separable;
    Prose prose{{{verdict(report)}}};
    if (isCurved(report.mapped->map()))
        prose.append({{muted(tr("That is in the mapped features."))}});
    if (const auto convergence = report.withFixedBias; convergence && separable)
        prose.append({{plain(fixedBias(*convergence).arg(numberText(report.bias)),
                             convergence == Convergence::Certain ? QColor() : colours().warning)}});
    return prose;
}

Span SeparabilityWords::verdict(const SeparabilityReport& report) {
    // If the training rows cannot be separated, then neither can they with the test rows.
    if (!report.geometry.separable)
        return strong("✗ " + tr("No line can separate them"), colours().warning);
    if (!report.data->hasBothClasses()) return strong(tr("Only one class so far"));
    return strong("✓ " + (report.mapped->testChoice().isOn()
                              ? tr("A line can separate the training rows")
                              : tr("A line can separate them")));
}

QString SeparabilityWords::fixedBias(Convergence convergence) {
    if (convergence == Convergence::Never)
        return tr("But with b fixed at %1, training can never converge.");
    if (convergence == Convergence::Possible)
        return tr("But with b fixed at %1, training may never converge.");
    return tr("With b fixed at %1, training can still converge.");
}

}  // namespace plab
