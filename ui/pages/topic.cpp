#include "ui/pages/topic.h"

#include "ui/theme.h"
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

StudyTopic::StudyTopic(Training& training, const Watched& choices) : training_(training) {
    connect(&training, &Training::experimentChanged, this, &StudyTopic::refreshIfVisible);
    connect(&training, &Training::runChanged, this, &StudyTopic::refreshIfVisible);
    connect(&choices, &Watched::changed, this, &StudyTopic::refreshIfVisible);
    whenThemed(this, [this] { refreshIfVisible(); });
}

void StudyTopic::refreshIfVisible() {
    if (isVisible()) refreshOrHold();
}

void StudyTopic::refreshOrHold() {
    if (!training_.holdsOutcome()) return refresh();
    showRowsOnly(
        {{{strong(tr("Will it ever stop?"))}},
         {{muted(tr("This would give the answer away, so it appears at the end of the run."))}}});
}

void StudyTopic::watch(AnyStudy& study, const QString& title) {
    studies_.push_back({&study, title});
    connect(&study, &Watched::changed, this, &StudyTopic::refreshIfVisible);
}

void StudyTopic::resume() {
    for (const TitledStudy& each : studies_) each.study->rest();
    refreshOrHold();
}

void StudyTopic::showEvent(QShowEvent* /*event*/) {
    refreshOrHold();
}

void StudyTopic::hideEvent(QHideEvent* /*event*/) {
    for (const TitledStudy& each : studies_) each.study->rest();
}

}  // namespace plab
