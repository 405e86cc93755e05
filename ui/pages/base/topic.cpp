#include "ui/pages/base/topic.h"

#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/pick_table.h"
#include "ui/widgets/prose_view.h"

namespace plab {

QString Topic::copyText() const {
    QStringList texts;
    for (const QWidget* widget : findChildren<QWidget*>()) {
        if (const auto* prose = qobject_cast<const ProseView*>(widget)) texts << prose->text();
        if (const auto* table = qobject_cast<const PickTable*>(widget)) texts << table->text();
    }
    return texts.join('\n');
}

AnalysisTopic::AnalysisTopic(Training& training, const Watched& choices) : training_(training) {
    refreshOn(this,
              {choices,
               partChanges(),
               {training, &Training::experimentChanged},
               {training, &Training::runChanged}},
              [this] { refreshIfVisible(); });
}

void AnalysisTopic::refreshIfVisible() {
    if (isVisible()) refreshOrHold();
}

void AnalysisTopic::refreshOrHold() {
    if (!training_.hasPlane()) return;
    if (!training_.holdsOutcome()) return refresh();
    showRowsOnly(
        {{{strong(tr("Will it ever stop?"))}},
         {{muted(tr("This would give the answer away, so it appears at the end of the run."))}}});
}

void AnalysisTopic::watch(AnyComputation& computation, const QString& title) {
    computations_.push_back({&computation, title});
    refreshOn(this, {computation}, [this] { refreshIfVisible(); });
}

void AnalysisTopic::resume() {
    for (const TitledComputation& each : computations_) each.computation->suspend();
    refreshOrHold();
}

void AnalysisTopic::showEvent(QShowEvent* /*event*/) {
    refreshOrHold();
}

void AnalysisTopic::hideEvent(QHideEvent* /*event*/) {
    for (const TitledComputation& each : computations_) each.computation->suspend();
}

}  // namespace plab
