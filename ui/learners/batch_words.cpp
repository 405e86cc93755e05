#include "ui/learners/learner_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

class BatchWords : public LearnerWords {
    Q_DECLARE_TR_FUNCTIONS(BatchWords)

public:
    QString title() const override;
    Prose rule(const Formulas& formulas) const override;
    Prose update(const Formulas& formulas) const override;
    Prose effect(const Formulas& formulas) const override;
    Prose epochSummary(const Formulas& formulas) const override;
    std::optional<ChangeName> changeName(const Formulas& formulas) const override;
};

namespace {

Paragraph batchRule(const Formulas& formulas) {
    return formulas.rule(u'Σ' + formulas.signSymbol());
}

bool endsEpoch(const Formulas& formulas) {
    return formulas.moment().step % formulas.run().stepsPerEpoch() == 0;
}

}  // namespace

QString BatchWords::title() const {
    return tr("Batch");
}

Prose BatchWords::rule(const Formulas& formulas) const {
    return {
        wordsLine(muted(tr("and after each epoch, all the wrong rows move the line together:"))),
        batchRule(formulas)};
}

Prose BatchWords::update(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    if (!moment.visit->corrected)
        return {wordsLine(muted(tr("This row adds nothing to the epoch's sum Δ.")), true)};
    const bool startsEpoch = (moment.step - 1) % formulas.run().stepsPerEpoch() == 0;
    const Neuron before =
        startsEpoch ? zeroNeuron(formulas.run().data().features()) : moment.sumsBefore;
    return Prose{wordsLine(
               strong(tr("Its correction is added to the epoch's sum Δ:"), colours().accent),
               true)} +
           formulas.correctionLines(before, moment.sums, "Δ");
}

Prose BatchWords::effect(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    if (!endsEpoch(formulas)) {
        const bool right = moment.visit->corrected && moment.visit->answer == formulas.label();
        return {wordsLine(muted((right ? whyCorrectedThoughRight(formulas) + ' ' : QString()) +
                                tr("The line stays until the epoch ends.")))};
    }
    return Prose{wordsLine(
               strong(tr("The epoch ends, and the sum moves the line:"), colours().accent))} +
           formulas.additionLines(moment.before.neuron, moment.sums, moment.after.neuron) +
           Prose{wordsLine(muted(formulas.wrongRows()))};
}

Prose BatchWords::epochSummary(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    const Count made = formulas.run().correctionsPerEpoch()[moment.epoch - 1];
    if (made == 0) return LearnerWords::epochSummary(formulas);
    return Prose{
               formulaLine(
                   {plain(tr("Rows that pull at the line:") + ' '), strong(countText(made))}, true),
               batchRule(formulas)} +
           formulas.additionLines(moment.before.neuron, moment.sums, moment.after.neuron) +
           Prose{formulaLine({muted(formulas.wrongRows())}, true)};
}

std::optional<ChangeName> BatchWords::changeName(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    if (!moment.isWholeEpoch() || moment.before.neuron == moment.after.neuron) return std::nullopt;
    return ChangeName{"+ η·Σ" + formulas.signSymbol() + "·x", colours().accent};
}

const LearnerWords& batchWords() {
    static const BatchWords words;
    return words;
}

}  // namespace plab
