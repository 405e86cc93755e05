#include "ui/text/step_words.h"

#include "core/decimal.h"
#include "core/training/digits.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr double boardGap = 0.25;

Paragraph boardLine(const QList<Span>& spans, double gapAbove = 0) {
    return {spans, theme().presenting ? 1.3 : 1.14, gapAbove};
}

/// The digits at which the written weights give the row's z closely enough to check it by hand.
int digitsForSum(const Run& run, const Moment& moment, int digits) {
    const Visit& visit = *moment.visit;
    const auto isClose = [&] {
        const double z =
            activation(roundToDigits(moment.before.neuron, digits), run.data().rows(), visit.row);
        return std::abs(z - visit.z) <= 1e-4 * std::abs(visit.z);
    };
    while (digits < allDigits && !isClose()) ++digits;
    return digits;
}

Prose revealedFrom(Reveal needed, Reveal reveal, Prose prose) {
    for (Paragraph& paragraph : prose) paragraph.hidden = reveal < needed;
    return prose;
}

}  // namespace

StepWords::StepWords(const Run& run, const Moment& moment) : run_(run), moment_(moment) {
    const int ratePlaces = decimalPlaces(run.settings().rate).value_or(0);
    dataPlaces_ = std::min(run.data().places().value_or(0), 2);
    weightPlaces_ = std::min(ratePlaces + dataPlaces_, 4);
    biasPlaces_ = std::min(ratePlaces, 4);
    digits_ = std::max(moment.before.digits, moment.after.digits);
    if (moment.visit) digits_ = digitsForSum(run, moment, digits_);
}

QString StepWords::outOf(Count count, Count total) const {
    return run_.stop() == Stop::Withheld ? countText(count)
                                         : tr("%1 of %2").arg(countText(count), countText(total));
}

Prose StepWords::question() const {
    return {{{strong(tr("Predict step %1").arg(countText(moment_.step)))}},
            rowLine(),
            boardLine({plain(neuronLine(moment_.before.neuron))}),
            boardLine({plain("η = " + numberText(run_.settings().rate))}),
            boardLine({plain("z = w₁·x₁ + w₂·x₂ + b")}, 2 * boardGap),
            {{muted(tieText() + ' ' + tr("A wrong row is corrected:"))}},
            ruleLine(),
            {{plain(tr("What does the rule do with this row?"))}, 1, 2 * boardGap}};
}

QString StepWords::tieText() const {
    const Tie tie = run_.settings().tie;
    return tie == Tie::Mistake ? tr("A row with z = 0 is always corrected.")
                               : tr("A row with z = 0 is answered %1.")
                                     .arg(DataWords::labelText(answerFor(0, tie)));
}

Prose StepWords::working(Reveal reveal) const {
    if (!moment_.visit) return moment_.isWholeEpoch() ? wholeEpoch() : start();
    const bool corrected = moment_.visit->corrected;
    const QString epoch = countText(moment_.epoch);
    const QString title =
        corrected ? tr("Epoch %1 · correction %2")
                        .arg(epoch, outOf(moment_.corrections, run_.corrections()))
                  : tr("Epoch %1 · step %2").arg(epoch, outOf(moment_.step, run_.steps()));
    const Prose rest = corrected
                           ? Prose{ruleLine()} + updateLines()
                           : Prose{{{muted(tr("No correction: the line stays."))}, 1, boardGap},
                                   boardLine({plain(neuronLine(moment_.after.neuron))}),
                                   {{muted(wrongRowsText())}, 1, boardGap}};
    return Prose{{{strong(title)}}, rowLine(), sumLine()} +
           revealedFrom(Reveal::Verdict, reveal, {verdictLine()}) +
           revealedFrom(Reveal::Update, reveal, rest);
}

Prose StepWords::effect(Reveal reveal) const {
    if (!moment_.visit || !moment_.visit->corrected) return {};
    const Visit& visit = *moment_.visit;
    const double z = run_.problem().z(moment_.after.scaled, visit.row);
    const bool stillWrong = run_.problem().isWrong(moment_.after.scaled, visit.row);
    const QString remark =
        z == visit.z ? tr("This correction cannot move its own row.")
        : visit.answer == run_.data().label(visit.row)
            ? tr("The answer was right, but this tie rule corrects whenever z = 0.")
        : stillWrong ? tr("Nearer to the right side, but still wrong.")
                     : tr("Now it is on the right side.");
    QString others = wrongRowsText();
    if (moment_.after.wrongRows > moment_.before.wrongRows)
        others += ". " + tr("The rule sees only this row.");
    return revealedFrom(
        Reveal::Update, reveal,
        {boardLine({strong(tr("z of this row: %1 → %2").arg(zText(visit.z), zText(z)))}),
         {{plain(remark, stillWrong ? colours().warning : colours().accent)}},
         {{muted(others)}}});
}

Prose StepWords::passing(Count madeBefore, bool swinging) const {
    return {
        {{strong(tr("Epoch %1 is under way").arg(countText(moment_.epoch)))}},
        boardLine({plain(tr("Corrections so far:") + ' '),
                   strong(countText(moment_.corrections - madeBefore))},
                  boardGap),
        boardLine({muted(swinging ? wrongRowsText()
                                  : tr("Rows wrong: %1").arg(countText(moment_.after.wrongRows)))}),
        {{muted(tr("The line now"))}, 1, boardGap},
        boardLine({plain(neuronLine(moment_.after.neuron))})};
}

Prose StepWords::start() const {
    return {{{strong(tr("The start")), muted(" · " + tr("rows wrong now: %1 of %2")
                                                         .arg(countText(moment_.after.wrongRows),
                                                              countText(run_.data().size())))}},
            boardLine({plain(neuronLine(moment_.after.neuron))}),
            {{muted(tr("The neuron judges each row by the sign of"))}, 1, 2 * boardGap},
            boardLine({plain("z = w₁·x₁ + w₂·x₂ + b")}),
            {{muted(tr("and moves the line when it is wrong:"))}},
            ruleLine(),
            {{plain(tr("Press Space to play, or → for one step."))}, 1, 2 * boardGap}};
}

Prose StepWords::wholeEpoch() const {
    const Count made = run_.correctionsPerEpoch()[moment_.epoch - 1];
    Prose prose{{{strong(tr("End of epoch %1").arg(outOf(moment_.epoch, run_.epochs())))}},
                boardLine({plain(tr("Corrections in this epoch:") + ' '), strong(countText(made))},
                          boardGap)};
    if (made > 0) {
        prose.append({{muted(tr("Before it"))}, 1, boardGap});
        prose.append(boardLine({plain(neuronLine(moment_.before.neuron))}));
        prose.append({{muted(tr("After it"))}});
    }
    prose.append(boardLine({strong(neuronLine(moment_.after.neuron))}));
    prose.append(boardLine({muted(wrongRowsText())}, boardGap));

    const auto& cycle = run_.cycle();
    QString remark;
    if (made == 0) {
        remark = tr("A whole epoch passed without a correction, so training stops.");
    } else if (cycle && moment_.epoch >= cycle->repeatEpoch) {
        const Count earlier = moment_.epoch - cycle->length();
        remark = earlier == 0
                     ? tr("The weights are back at the start: a cycle.")
                     : tr("The same weights as after epoch %1: a cycle.").arg(countText(earlier));
    } else if (moment_.epoch == run_.epochs() && run_.stop() == Stop::EpochLimit) {
        remark = tr("This was the last epoch allowed.");
    }
    if (made > 0)
        prose.append({{muted(tr("The thin lines are those that the rule tried in this epoch. The "
                                "thick one is where the epoch left it."))},
                      1,
                      2 * boardGap});
    if (!remark.isEmpty())
        prose.append(
            {{plain(remark, made == 0 ? colours().accent : colours().warning)}, 1, boardGap});
    return prose;
}

Paragraph StepWords::rowLine() const {
    const Dataset& data = run_.data();
    const Count row = moment_.visit->row;
    QStringList values;
    for (int feature = 0; feature < data.features(); ++feature)
        values << rowValueText(data, row, feature, dataPlaces_);
    const QString facts =
        QString("y = %1, x = (%2)").arg(DataWords::labelText(data.label(row)), values.join(", "));
    return {{muted(tr("Row %1").arg(countText(row + 1)) + " · "),
             DataWords(data).classSpan(data.label(row)),
             muted(", " + QString(facts).replace(' ', QChar::Nbsp))},
            1,
            boardGap};
}

Paragraph StepWords::sumLine() const {
    const Neuron& neuron = moment_.before.neuron;
    QString sum = "z = ";
    for (int feature = 0; feature < run_.data().features(); ++feature) {
        const double weight = neuron.weights[feature];
        sum += feature == 0 ? number(weight, weightPlaces_) : term(weight, weightPlaces_);
        sum += factor(feature);
    }
    return boardLine({plain(sum + term(neuron.bias, biasPlaces_))}, boardGap);
}

Paragraph StepWords::verdictLine() const {
    const Visit& visit = *moment_.visit;
    const QString sign = visit.z > 0 ? " > 0" : visit.z < 0 ? " < 0" : "";
    const QString answer = DataWords(run_.data()).className(visit.answer);
    return boardLine({plain("   = "), strong(zText(visit.z)),
                      plain(sign + tr(", so %1:").arg(answer) + ' '), verdict()});
}

Span StepWords::verdict(bool lookingBack) const {
    const Visit& visit = *moment_.visit;
    if (!visit.corrected) return chip(tr("right"), colours().accent);
    if (visit.answer != run_.data().label(visit.row))
        return chip(lookingBack ? tr("was wrong") : tr("wrong"));
    // Zero weights make no line for the row to be on.
    const bool hasLine = std::ranges::any_of(moment_.before.neuron.weights, std::identity());
    return chip(hasLine ? tr("on the line") : tr("a tie"), colours().warning);
}

Paragraph StepWords::ruleLine() const {
    return boardLine(
        {strong(run_.settings().fixedBias ? "w ← w + η·y·x" : "w ← w + η·y·x      b ← b + η·y",
                colours().accent)},
        boardGap);
}

Prose StepWords::updateLines() const {
    const Neuron& before = moment_.before.neuron;
    const Neuron& after = moment_.after.neuron;
    const Count row = moment_.visit->row;
    const QString step = term(run_.data().label(row) * run_.settings().rate, 0);
    Prose prose;
    for (int feature = 0; feature < run_.data().features(); ++feature)
        prose.append(boardLine(
            {plain('w' + subscript(feature) + " = " +
                   number(before.weights[feature], weightPlaces_) + step + factor(feature) + " = "),
             strong(number(after.weights[feature], weightPlaces_))}));
    const Span bias = strong(number(after.bias, biasPlaces_));
    prose.append(
        run_.settings().fixedBias
            ? boardLine({plain("b = "), bias, muted(' ' + tr("(fixed)"))})
            : boardLine({plain("b = " + number(before.bias, biasPlaces_) + step + " = "), bias}));
    return prose;
}

QString StepWords::wrongRowsText() const {
    QString count = countText(moment_.after.wrongRows);
    if (moment_.before.neuron != moment_.after.neuron)
        count.prepend(countText(moment_.before.wrongRows) + " → ");
    return tr("Rows wrong: %1").arg(count);
}

QString StepWords::neuronLine(const Neuron& neuron) const {
    QStringList weights;
    for (const double weight : neuron.weights) weights << number(weight, weightPlaces_);
    return QString("w = (%1), b\u00a0=\u00a0%2")
        .arg(weights.join(", "), number(neuron.bias, biasPlaces_));
}

QString StepWords::number(double value, int places) const {
    return run_.problem().arithmetic() == Arithmetic::Exact ? numberText(value, places)
                                                            : roundedText(value, digits_);
}

QString StepWords::zText(double z) const {
    return run_.problem().arithmetic() == Arithmetic::Exact
               ? numberText(z, z == 0 ? 0 : weightPlaces_)
               : roundedText(z, usualDigits);
}

QString StepWords::factor(int feature) const {
    const Count row = moment_.visit->row;
    const QString text = rowValueText(run_.data(), row, feature, dataPlaces_);
    return "\u00a0×\u00a0" + (run_.data().at(row, feature) < 0 ? '(' + text + ')' : text);
}

QString StepWords::term(double value, int places) const {
    return (value < 0 ? " −\u00a0" : " +\u00a0") + number(std::abs(value), places);
}

}  // namespace plab
