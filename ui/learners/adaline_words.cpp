#include "core/learners/all_learners.h"
#include "ui/learners/learner_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

class AdalineWords : public LearnerWords {
    Q_DECLARE_TR_FUNCTIONS(AdalineWords)

public:
    QString title() const override;
    std::pair<int, int> ratePowers() const override { return {-6, 0}; }
    bool hasZeroOrOneTargets() const override { return false; }
    Prose rule(const Formulas& formulas) const override;
    Span verdict(const Formulas& formulas, bool lookingBack) const override;
    Prose update(const Formulas& formulas) const override;
    Prose effect(const Formulas& formulas) const override;
    Prose epochSummary(const Formulas& formulas) const override;
    std::optional<ChangeName> changeName(const Formulas& formulas) const override;
    Prose outcome(const Run& run) const override;
};

namespace {

double adalineError(const Formulas& formulas) {
    return formulas.label() - formulas.moment().visit->z;
}

double adalineStep(const Formulas& formulas) {
    return formulas.run().settings().rate * adalineError(formulas);
}

}  // namespace

QString AdalineWords::title() const {
    return tr("Adaline");
}

Prose AdalineWords::rule(const Formulas& formulas) const {
    return {wordsLine(muted(tr("and every row, right or wrong, draws z towards its y:"))),
            formulas.rule("(y − z)")};
}

Span AdalineWords::verdict(const Formulas& formulas, bool lookingBack) const {
    if (formulas.moment().visit->answer == formulas.label())
        return chip(tr("right"), colours().accent);
    return LearnerWords::verdict(formulas, lookingBack);
}

Prose AdalineWords::update(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    if (!moment.visit->corrected)
        return {wordsLine(plain(tr("The weights have grown so large that training has stopped."),
                                colours().warning),
                          true)};
    const QString step = QString("η·(y − z) = %1 × %2 =\u00a0")
                             .arg(numberText(formulas.run().settings().rate),
                                  QString(adalineError(formulas) < 0 ? "(%1)" : "%1")
                                      .arg(formulas.z(adalineError(formulas))));
    return Prose{formulas.rule("(y − z)"),
                 formulaLine({plain(step), strong(formulas.z(adalineStep(formulas)))})} +
           formulas.updateLines(moment.before.neuron, moment.after.neuron, adalineStep(formulas));
}

Prose AdalineWords::effect(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    if (!moment.visit->corrected) return {};
    const double before = adalineError(formulas);
    const double after =
        formulas.label() - formulas.run().problem().z(moment.after.scaled, moment.visit->row);
    Prose prose{formulaLine(
        {strong(tr("Its error y − z: %1 → %2").arg(formulas.z(before), formulas.z(after)))})};
    if (std::abs(after) > std::abs(before))
        return prose << wordsLine(
                   plain(tr("The step overshoots, so the error grows: η is too large."),
                         colours().warning));
    return prose << wordsLine(muted(formulas.wrongRows()));
}

Prose AdalineWords::epochSummary(const Formulas& formulas) const {
    const double loss = formulas.run().losses()[formulas.moment().epoch - 1];
    return Prose{formulaLine({plain(tr("Mean squared error:") + ' '), strong(roundedText(loss, 6))},
                             true)} +
           linesBeforeAndAfter(formulas);
}

std::optional<ChangeName> AdalineWords::changeName(const Formulas& formulas) const {
    const std::optional<Visit>& visit = formulas.moment().visit;
    if (!visit || !visit->corrected) return std::nullopt;
    const double step = adalineStep(formulas);
    return ChangeName{(step < 0 ? "− " : "+ ") + roundedText(std::abs(step), 2) + "·x",
                      colours().ofClass(formulas.label())};
}

Prose AdalineWords::outcome(const Run& run) const {
    const double rate = run.settings().rate;
    const bool grew = run.stop() == Stop::Diverged || run.losses().back() > run.startLoss();
    const double safeRate = grew ? safeAdalineRate(run.data()) : rate;
    if (run.stop() == Stop::Diverged || rate > 2 * safeRate)
        return {wordsLine(plain(tr("At η = %1 a step overshoots its own row, and the next "
                                   "overshoots further. At η = %2 that cannot happen.")
                                    .arg(numberText(rate), numberText(safeRate)),
                                colours().warning))};
    const QString pattern =
        run.losses().back() < run.startLoss()
            ? tr("It lowers the mean squared error, from %1 to %2. It does not count wrong rows.")
            : tr("The mean squared error goes from %1 to %2, and so does not fall: each row's step "
                 "undoes the others.");
    return {wordsLine(
        plain(pattern.arg(roundedText(run.startLoss(), 6), roundedText(run.losses().back(), 6))))};
}

const LearnerWords& adalineWords() {
    static const AdalineWords words;
    return words;
}

}  // namespace plab
