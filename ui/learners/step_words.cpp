#include "ui/learners/step_words.h"

#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

Prose revealedFrom(Reveal needed, Reveal reveal, Prose prose) {
    for (Paragraph& paragraph : prose) paragraph.hidden = reveal < needed;
    return prose;
}

}  // namespace

StepWords::StepWords(const Run& run, const Moment& moment)
    : run_(run),
      moment_(moment),
      formulas_(run, moment),
      learner_(wordsOf(run.problem().learner())) {}

QString StepWords::outOf(Count count, Count total) const {
    return run_.stop() == Stop::Withheld ? countText(count)
                                         : tr("%1 of %2").arg(countText(count), countText(total));
}

Prose StepWords::question() const {
    const Tie tie = run_.settings().tie;
    const QString tieRule =
        tie == Tie::Mistake
            ? tr("A row with z = 0 is always corrected.")
            : tr("A row with z = 0 is answered %1.").arg(DataWords::labelText(answerFor(0, tie)));
    return {wordsLine(strong(tr("Predict step %1").arg(countText(moment_.step)))),
            formulas_.rowLine(),
            formulaLine({plain(formulas_.neuron(moment_.before.neuron))}),
            formulaLine({plain("η = " + numberText(run_.settings().rate))}),
            formulaLine({plain(formulas_.sumSymbols())}, true),
            wordsLine(muted(tieRule + ' ' + tr("A wrong row is corrected:"))),
            formulas_.rule(formulas_.signSymbol()),
            wordsLine(plain(tr("What does the rule do with this row?")), true)};
}

Prose StepWords::working(Reveal reveal) const {
    if (!moment_.visit) return moment_.isWholeEpoch() ? wholeEpoch(reveal) : start();
    const QString epoch = countText(moment_.epoch);
    const QString title =
        moment_.visit->corrected
            ? tr("Epoch %1 · correction %2")
                  .arg(epoch, outOf(moment_.corrections, run_.corrections()))
            : tr("Epoch %1 · step %2").arg(epoch, outOf(moment_.step, run_.steps()));
    return Prose{wordsLine(strong(title)), formulas_.rowLine(), formulas_.sumLine()} +
           revealedFrom(Reveal::Verdict, reveal, {formulas_.answerLine(verdict())}) +
           revealedFrom(Reveal::Update, reveal, learner_.update(formulas_));
}

Prose StepWords::effect(Reveal reveal) const {
    if (!moment_.visit) return {};
    return revealedFrom(Reveal::Update, reveal,
                        learner_.effect(formulas_) + learner_.answer(formulas_));
}

Prose StepWords::passing(Count madeBefore, Reveal reveal, bool swinging) const {
    // The picture keeps the old line until it begins to swing, and so does the card.
    const bool waits = reveal < Reveal::Update && moment_.visit && moment_.visit->corrected;
    const ScoredNeuron& shown = waits ? moment_.before : moment_.after;
    Prose prose{wordsLine(strong(tr("Epoch %1 is under way").arg(countText(moment_.epoch)))),
                formulaLine({plain(tr("Corrections so far:") + ' '),
                             strong(countText(moment_.corrections - madeBefore - (waits ? 1 : 0)))},
                            true),
                formulaLine({muted(swinging && !waits
                                       ? formulas_.wrongRows()
                                       : tr("Rows wrong: %1").arg(countText(shown.wrongRows)))}),
                wordsLine(muted(tr("The line now")), true),
                formulaLine({plain(formulas_.neuron(shown.neuron))})};
    return prose + learner_.answer(formulas_);
}

Prose StepWords::start() const {
    const QString wrong =
        tr("rows wrong now: %1 of %2")
            .arg(countText(moment_.after.wrongRows), countText(run_.data().size()));
    return Prose{{{strong(tr("The start")), muted(" · " + wrong)}},
                 formulaLine({plain(formulas_.neuron(moment_.after.neuron))}),
                 wordsLine(muted(tr("The neuron judges each row by the sign of")), true),
                 formulaLine({plain(formulas_.sumSymbols())})} +
           learner_.rule(formulas_) + learner_.answer(formulas_) +
           Prose{asDetail(wordsLine(plain(tr("Press Space to play, or → for one step.")), true))};
}

QString StepWords::epochRemark() const {
    const bool isLast = moment_.epoch == run_.epochs();
    if (isLast && run_.stop() == Stop::Converged)
        return tr("A whole epoch passed without a correction, so training stops.");
    if (const auto& cycle = run_.cycle(); cycle && moment_.epoch >= cycle->repeatEpoch) {
        const Count earlier = moment_.epoch - cycle->length();
        return earlier == 0
                   ? tr("The weights are back at the start: a cycle.")
                   : tr("The same weights as after epoch %1: a cycle.").arg(countText(earlier));
    }
    return isLast && run_.stop() == Stop::EpochLimit ? tr("This was the last epoch allowed.")
                                                     : QString();
}

Prose StepWords::wholeEpoch(Reveal reveal) const {
    Prose summary = learner_.epochSummary(formulas_) + learner_.answer(formulas_);
    if (const QString remark = epochRemark(); !remark.isEmpty())
        summary << wordsLine(
            plain(remark, run_.stop() == Stop::Converged ? colours().accent : colours().warning),
            true);
    // A line that moves once an epoch is first shown with the rows that pull at it.
    if (run_.movesOncePerEpoch())
        summary = summary.first(1) + revealedFrom(Reveal::Update, reveal, summary.sliced(1));
    return Prose{
               wordsLine(strong(tr("End of epoch %1").arg(outOf(moment_.epoch, run_.epochs()))))} +
           summary;
}

}  // namespace plab
