#include "ui/pages/train/pin_words.h"

#include "ui/learners/learner_words.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

QColor PinWords::colour() {
    return colours().series[3];
}

QStringList PinWords::differences(const Experiment& pinned, const Experiment& current) {
    const Settings& was = pinned.settings;
    const Settings& now = current.settings;
    QStringList parts;
    const auto note = [&parts](bool differs, const QString& text) {
        if (differs) parts << text;
    };
    const bool edited = pinned.data->names().lineage == current.data->names().lineage;
    note(pinned.data != current.data,
         edited ? tr("the rows before your edit")
                : tr("the data “%1”").arg(DataWords(*pinned.data).title()));
    note(was.learner != now.learner, tr("the rule “%1”").arg(wordsOf(*was.learner).title()));
    note(was.start != now.start, tr("the start %1").arg(neuronText(was.start)));
    note(was.rate != now.rate, "η = " + numberText(was.rate));
    note(was.shuffleSeed != now.shuffleSeed,
         was.shuffleSeed ? tr("the rows shuffled by seed %1").arg(*was.shuffleSeed)
                         : tr("the rows in their own order"));
    note(was.epochLimit != now.epochLimit, tr("the epoch limit %1").arg(countText(was.epochLimit)));
    note(was.map != now.map, tr("the feature map “%1”").arg(DataWords::mapName(was.map)));
    note(was.margin != now.margin, tr("the margin %1").arg(numberText(was.margin)));
    note(was.tie != now.tie, tr("another rule for z = 0"));
    note(was.fixedBias != now.fixedBias,
         was.fixedBias ? tr("a fixed bias") : tr("a bias that learns"));
    note(was.arithmetic != now.arithmetic,
         was.arithmetic == Arithmetic::Float ? tr("float arithmetic") : tr("exact arithmetic"));
    note(was.test != now.test && (was.test.holdsRowsBack() || now.test.holdsRowsBack()),
         was.test.holdsRowsBack() ? tr("other rows held back") : tr("no rows held back"));
    return parts;
}

Prose PinWords::card(const Run& pinned, const Experiment& current) {
    const QStringList parts = differences(pinned.problem().experiment(), current);
    if (parts.isEmpty())
        return {{{strong(tr("This run is pinned. Change anything, and compare."), colour())}}};
    return {
        {{strong(tr("Unlike this run, the pinned one had %1.").arg(parts.join("; ")), colour())}},
        {{muted(tr("Its corrections: %1 · epochs: %2 · wrong at the end: %3")
                    .arg(countText(pinned.corrections()), countText(pinned.epochs()),
                         countText(pinned.finalWrongRows())))}}};
}

}  // namespace plab
