#include "core/learners/pocket.h"
#include "ui/learners/learner_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

class PocketWords : public LearnerWords {
    Q_DECLARE_TR_FUNCTIONS(PocketWords)

public:
    QString title() const override;
    QString answerName() const override;
    Prose answer(const Formulas& formulas) const override;
    Prose outcome(const Run& run) const override;
};

QString PocketWords::title() const {
    return tr("Pocket");
}

QString PocketWords::answerName() const {
    return tr("pocket");
}

Prose PocketWords::answer(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    const Pocket* pocket = formulas.run().pocket();
    if (!pocket) return {};
    const KeptLine& kept = pocket->after(moment.corrections);
    const QString wrong = countText(kept.wrongRows);
    const QString now = countText(moment.after.wrongRows);
    QString text = tr("The pocket keeps the best line so far. Its wrong rows: %1").arg(wrong);
    if (moment.visit && moment.visit->corrected && moment.corrections <= pocket->judgedCorrections)
        text = kept.correction == moment.corrections
                   ? tr("%1 < %2, so this line goes into the pocket.")
                         .arg(now, countText(pocket->after(moment.corrections - 1).wrongRows))
                   : tr("%1 ≥ %2, so the pocket keeps its line.").arg(now, wrong);
    Prose prose{wordsLine(strong(text, answerColour()), !moment.visit)};
    if (moment.isWholeEpoch())
        prose << formulaLine({plain(formulas.neuron(moment.answer->neuron), answerColour())});
    return prose;
}

Prose PocketWords::outcome(const Run& run) const {
    const Pocket& pocket = *run.pocket();
    Prose prose{wordsLine(plain(pocket.best().correction == 0
                                    ? tr("The pocket keeps the start.")
                                    : tr("The pocket keeps the line of correction %1.")
                                          .arg(countText(pocket.best().correction)),
                                answerColour()))};
    if (pocket.budgetReached)
        prose.prepend(wordsLine(plain(tr("Only the first %1 lines and the last were judged.")
                                          .arg(countText(pocket.judgedCorrections)),
                                      colours().warning)));
    return prose;
}

const LearnerWords& pocketWords() {
    static const PocketWords words;
    return words;
}

}  // namespace plab
