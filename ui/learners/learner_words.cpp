#include "ui/learners/learner_words.h"

#include <algorithm>
#include <map>

#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

QColor answerColour() {
    return colours().series[2];
}

QString LearnerWords::title() const {
    return tr("Rosenblatt");
}

Prose LearnerWords::rule(const Formulas& formulas) const {
    const double margin = formulas.run().settings().margin;
    return {wordsLine(muted(
                margin > 0 ? tr("and moves the line when it is wrong, or right by no more than %1:")
                                 .arg(numberText(margin))
                           : tr("and moves the line when it is wrong:"))),
            formulas.rule(formulas.signSymbol())};
}

Span LearnerWords::verdict(const Formulas& formulas, bool lookingBack) const {
    const Moment& moment = formulas.moment();
    if (moment.visit->answer != formulas.label())
        return chip(lookingBack ? tr("was wrong") : tr("wrong"));
    if (!moment.visit->corrected) return chip(tr("right"), colours().accent);
    if (moment.visit->z != 0) return chip(tr("too close"), colours().warning);
    // Zero weights make no line for the row to be on.
    const bool hasLine = std::ranges::any_of(moment.before.neuron.weights, std::identity());
    if (!hasLine) return chip(tr("a tie"), colours().warning);
    return chip(lookingBack ? tr("was on the line") : tr("on the line"), colours().warning);
}

Prose LearnerWords::update(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    if (moment.visit->corrected)
        return Prose{formulas.rule(formulas.signSymbol())} +
               formulas.correctionLines(moment.before.neuron, moment.after.neuron);
    return {wordsLine(muted(tr("No correction: the line stays.")), true),
            formulaLine({plain(formulas.neuron(moment.after.neuron))}),
            wordsLine(muted(formulas.wrongRows()), true)};
}

QString LearnerWords::whyCorrectedThoughRight(const Formulas& formulas) {
    const double margin = formulas.run().settings().margin;
    const QString why =
        margin > 0
            ? tr("The answer was right, but within the margin of %1.").arg(numberText(margin))
            : tr("A row with z = 0 is always corrected.");
    return formulas.usesThreshold() ? why + ' ' + tr("So o counts as wrong.") : why;
}

Prose LearnerWords::effect(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    const Visit& visit = *moment.visit;
    if (!visit.corrected) return {};
    const Problem& problem = formulas.run().problem();
    const double z = problem.z(moment.after.scaled, visit.row);
    const bool stillWrong = problem.isWrong(moment.after.scaled, visit.row);
    const QString remark = z == visit.z ? tr("This correction cannot move its own row.")
                           : visit.answer == formulas.label() ? whyCorrectedThoughRight(formulas)
                           : stillWrong ? tr("Nearer to the right side, but still wrong.")
                           : z == 0     ? tr("Now its z is exactly 0.")
                                        : tr("Now it is on the right side.");
    QString others = formulas.wrongRows();
    if (moment.after.wrongRows > moment.before.wrongRows)
        others += ". " + tr("The rule sees only this row.");
    return {formulaLine({strong(tr("%1 of this row: %2 → %3")
                                    .arg(formulas.zSymbol(), formulas.z(visit.z), formulas.z(z)))}),
            wordsLine(plain(remark, stillWrong ? colours().warning : colours().accent)),
            wordsLine(muted(others))};
}

Prose LearnerWords::linesBeforeAndAfter(const Formulas& formulas) {
    const Moment& moment = formulas.moment();
    Prose prose;
    if (moment.before.neuron != moment.after.neuron)
        prose << wordsLine(muted(tr("Before it")), true)
              << formulaLine({plain(formulas.neuron(moment.before.neuron))})
              << wordsLine(muted(tr("After it")));
    return prose << formulaLine({strong(formulas.neuron(moment.after.neuron))})
                 << formulaLine({muted(formulas.wrongRows())}, true);
}

Prose LearnerWords::epochSummary(const Formulas& formulas) const {
    const Count made = formulas.run().correctionsPerEpoch()[formulas.moment().epoch - 1];
    Prose prose =
        Prose{formulaLine({plain(tr("Corrections in this epoch:") + ' '), strong(countText(made))},
                          true)} +
        linesBeforeAndAfter(formulas);
    if (made > 0 && !formulas.moment().answer && formulas.run().data().features() == 2)
        prose << asDetail(
            wordsLine(muted(tr("The thin lines are those that the rule tried in this epoch. "
                               "The thick one is where the epoch left it.")),
                      true));
    return prose;
}

std::optional<ChangeName> LearnerWords::changeName(const Formulas& formulas) const {
    const std::optional<Visit>& visit = formulas.moment().visit;
    if (!visit || !visit->corrected) return std::nullopt;
    const double rate = formulas.run().settings().rate;
    return ChangeName{(formulas.label() > 0 ? "+ " : "− ") +
                          (rate == 1 ? QString() : numberText(rate) + "·") + 'x',
                      colours().ofClass(formulas.label())};
}

const LearnerWords& wordsOf(const Learner& learner) {
    static const LearnerWords rosenblattWords;
    static const std::map<std::string_view, const LearnerWords*> words{
        {"rosenblatt", &rosenblattWords},
        {"pocket", &pocketWords()},
        {"averaged", &averagedWords()},
        {"batch", &batchWords()},
        {"adaline", &adalineWords()}};
    return *words.at(learner.traits().name);
}

}  // namespace plab
