#include "ui/text/step_words.h"

#include "core/decimal.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr double boardSize = 1.24;
constexpr double boardGap = 0.35;

Paragraph boardLine(const QList<Span>& spans, double gapAbove = 0) {
    return {spans, boardSize, gapAbove};
}

}  // namespace

StepWords::StepWords(const Run& run, const Moment& moment) : run_(run), moment_(moment) {
    const int ratePlaces = decimalPlaces(run.settings().rate).value_or(0);
    dataPlaces_ = std::min(run.data().places().value_or(0), 2);
    weightPlaces_ = std::min(ratePlaces + dataPlaces_, 4);
    biasPlaces_ = std::min(ratePlaces, 4);
}

StepWords& StepWords::withoutTotals(bool hidden) {
    totalsHidden_ = hidden;
    return *this;
}

QString StepWords::outOf(Count count, Count total) const {
    return totalsHidden_ ? countText(count)
                         : tr("%1 of %2").arg(countText(count), countText(total));
}

Prose StepWords::question() const {
    Paragraph row = rowLine();
    row.size = boardSize;
    return {{{strong(tr("Predict step %1").arg(countText(moment_.step)))}},
            row,
            boardLine({plain(neuronLine(moment_.before.neuron))}),
            boardLine({plain("η = " + numberText(run_.settings().rate))}),
            {{plain(tr("Work out z = w₁·x₁ + w₂·x₂ + b. What does the rule do with this row?"))},
             1,
             2 * boardGap}};
}

Prose StepWords::card(Reveal reveal) const {
    if (moment_.visit) return visit(reveal);
    return moment_.isWholeEpoch() ? wholeEpoch() : start();
}

Prose StepWords::start() const {
    return {
        {{strong(tr("The start"))}},
        boardLine({plain(neuronLine(moment_.after.neuron))}, boardGap),
        boardLine(
            {muted(tr("Rows wrong: %1 of %2")
                       .arg(countText(moment_.after.wrongRows), countText(run_.data().size())))}),
        {{muted(tr("The neuron judges each row by the sign of"))}, 1, 2 * boardGap},
        boardLine({plain("z = w₁·x₁ + w₂·x₂ + b")}),
        {{muted(tr("and moves the line when it is wrong:"))}},
        boardLine(
            {plain(run_.settings().fixedBias ? "w ← w + η·y·x" : "w ← w + η·y·x,   b ← b + η·y")}),
        {{plain(tr("Press Space to play, or → for one step."), colours().accent)},
         1,
         2 * boardGap}};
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
    prose.append(wrongRowsLine());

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
    if (!remark.isEmpty())
        prose.append(
            {{plain(remark, made == 0 ? colours().accent : colours().warning)}, 1, boardGap});
    return prose;
}

Prose StepWords::visit(Reveal reveal) const {
    const bool corrected = moment_.visit->corrected;
    const QString epoch = countText(moment_.epoch);
    const QString title =
        corrected ? tr("Epoch %1 · correction %2")
                        .arg(epoch, outOf(moment_.corrections, run_.corrections()))
                  : tr("Epoch %1 · step %2").arg(epoch, outOf(moment_.step, run_.steps()));
    Prose prose{{{strong(title)}}, rowLine(), sumLine(), verdictLine()};
    prose.last().hidden = reveal < Reveal::Verdict;

    Prose rest = corrected ? updateLines()
                           : Prose{{{muted(tr("No correction: the line stays."))}, 1, boardGap},
                                   boardLine({plain(neuronLine(moment_.after.neuron))})};
    rest.append(wrongRowsLine());
    if (const QString text = remark(); !text.isEmpty())
        rest.append({{plain(text, colours().warning)}});
    for (Paragraph& paragraph : rest) paragraph.hidden = reveal < Reveal::Update;
    return prose + rest;
}

Paragraph StepWords::rowLine() const {
    const Dataset& data = run_.data();
    const Count row = moment_.visit->row;
    QStringList values;
    for (int feature = 0; feature < data.features(); ++feature)
        values << number(data.at(row, feature), dataPlaces_);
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
        sum += factor(run_.data().at(moment_.visit->row, feature));
    }
    return boardLine({plain(sum + term(neuron.bias, biasPlaces_))}, boardGap);
}

Paragraph StepWords::verdictLine() const {
    const Visit& visit = *moment_.visit;
    const QString sign = visit.z > 0 ? " > 0" : visit.z < 0 ? " < 0" : "";
    const QString answer = DataWords(run_.data()).className(visit.answer);
    return boardLine({plain("   = "), strong(number(visit.z, visit.z == 0 ? 0 : weightPlaces_)),
                      plain(sign + tr(", so %1:").arg(answer) + ' '), verdict()});
}

Span StepWords::verdict(bool lookingBack) const {
    const Visit& visit = *moment_.visit;
    if (!visit.corrected) return chip(tr("right"), colours().accent);
    return visit.answer == run_.data().label(visit.row)
               ? chip(tr("on the line"), colours().warning)
               : chip(lookingBack ? tr("was wrong") : tr("wrong"));
}

Prose StepWords::updateLines() const {
    const Neuron& before = moment_.before.neuron;
    const Neuron& after = moment_.after.neuron;
    const Count row = moment_.visit->row;
    const QString step = term(run_.data().label(row) * run_.settings().rate, 0);
    Prose prose;
    for (int feature = 0; feature < run_.data().features(); ++feature)
        prose.append(boardLine({plain('w' + subscript(feature) + " = " +
                                      number(before.weights[feature], weightPlaces_) + step +
                                      factor(run_.data().at(row, feature)) + " = "),
                                strong(number(after.weights[feature], weightPlaces_))},
                               feature == 0 ? boardGap : 0));
    const Span bias = strong(number(after.bias, biasPlaces_));
    prose.append(
        run_.settings().fixedBias
            ? boardLine({plain("b = "), bias, muted(' ' + tr("(fixed)"))})
            : boardLine({plain("b = " + number(before.bias, biasPlaces_) + step + " = "), bias}));
    return prose;
}

Paragraph StepWords::wrongRowsLine() const {
    QString count = countText(moment_.after.wrongRows);
    if (moment_.before.neuron != moment_.after.neuron)
        count.prepend(countText(moment_.before.wrongRows) + " → ");
    return boardLine({muted(tr("Rows wrong: %1").arg(count))}, boardGap);
}

QString StepWords::remark() const {
    const Visit& visit = *moment_.visit;
    if (!visit.corrected) return {};
    const bool stillWrong = run_.problem().isWrong(moment_.after.scaled, visit.row);
    const bool worse = moment_.after.wrongRows > moment_.before.wrongRows;
    if (stillWrong && worse)
        return tr("This row is still wrong, and more rows are wrong than before.");
    if (stillWrong) return tr("This row is still wrong after its correction.");
    if (worse) return tr("More rows are wrong than before: the rule sees only this one.");
    if (visit.answer == run_.data().label(visit.row))
        return tr("The answer was right, but this tie rule corrects whenever z = 0.");
    return {};
}

QString StepWords::neuronLine(const Neuron& neuron) const {
    QStringList weights;
    for (const double weight : neuron.weights) weights << number(weight, weightPlaces_);
    return QString("w = (%1), b\u00a0=\u00a0%2")
        .arg(weights.join(", "), number(neuron.bias, biasPlaces_));
}

QString StepWords::number(double value, int places) const {
    return run_.problem().arithmetic() == Arithmetic::Exact ? numberText(value, places)
                                                            : roundedText(value);
}

QString StepWords::factor(double value) const {
    const QString text = number(value, dataPlaces_);
    return "\u00a0×\u00a0" + (value < 0 ? '(' + text + ')' : text);
}

QString StepWords::term(double value, int places) const {
    return (value < 0 ? " −\u00a0" : " +\u00a0") + number(std::abs(value), places);
}

}  // namespace plab
