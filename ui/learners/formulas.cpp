#include "ui/learners/formulas.h"

#include <numeric>

#include "core/decimal.h"
#include "core/training/digits.h"
#include "ui/learners/learner_words.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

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

/// All of a few features. Of many, the three that add most to the row's z, in their own order.
std::vector<int> featuresWorthShowing(const Dataset& data, const Moment& moment) {
    std::vector<int> features(data.features());
    std::ranges::iota(features, 0);
    if (data.features() <= mostWeightsShown) return features;
    constexpr int few = 3;
    if (moment.visit)
        std::ranges::partial_sort(features, features.begin() + few, {}, [&](int feature) {
            const double x = data.at(moment.visit->row, feature);
            return std::tuple(-std::abs(moment.before.neuron.weights[feature] * x), -std::abs(x),
                              feature);
        });
    features.resize(few);
    std::ranges::sort(features);
    return features;
}

}  // namespace

Paragraph formulaLine(const QList<Span>& spans, bool gapAbove) {
    return {.spans = spans, .size = TextSize::Large, .gapAbove = gapAbove};
}

Paragraph wordsLine(const Span& span, bool gapAbove) {
    return {.spans = {span}, .gapAbove = gapAbove};
}

Formulas::Formulas(const Run& run, const Moment& moment)
    : run_(run), moment_(moment), shown_(featuresWorthShowing(run.data(), moment)) {
    const int ratePlaces = decimalPlaces(run.settings().rate).value_or(0);
    dataPlaces_ = std::min(run.data().places().value_or(0), 2);
    weightPlaces_ = std::min(ratePlaces + dataPlaces_, 4);
    biasPlaces_ = std::min(ratePlaces, 4);
    digits_ = std::max(moment.before.digits, moment.after.digits);
    if (moment.visit && !isShortened()) digits_ = digitsForSum(run, moment, digits_);
}

QString Formulas::neuron(const Neuron& neuron) const {
    const QString weights = listText(std::ssize(neuron.weights), [&](int index) {
        return number(neuron.weights[index], weightPlaces_);
    });
    return QString("w = %1, %2\u00a0=\u00a0%3")
        .arg(weights, offsetSymbol(), number(offset(neuron.bias), biasPlaces_));
}

QString Formulas::wrongRows() const {
    if (moment_.judgedByAnswer)
        return tr("Rows that its answer gets wrong: %1").arg(countText(moment_.answer->wrongRows));
    QString count = countText(moment_.after.wrongRows);
    if (moment_.before.neuron != moment_.after.neuron)
        count.prepend(countText(moment_.before.wrongRows) + " → ");
    return tr("Rows wrong: %1").arg(count);
}

QString Formulas::z(double value) const {
    return run_.problem().arithmetic() == Arithmetic::Exact
               ? numberText(value, value == 0 ? 0 : weightPlaces_)
               : roundedText(value, usualDigits);
}

QString Formulas::sumSymbols() const {
    const int features = run_.data().features();
    QStringList terms;
    for (int feature = 0; feature < features; ++feature) {
        if (feature == 0 || feature + 1 == features || features <= 3)
            terms << QString("w%1·x%1").arg(subscript(feature));
        else if (feature == 1)
            terms << "…";
    }
    return usesThreshold() ? terms.join(" + ") + " − θ,   θ = −b"
                           : "z = " + terms.join(" + ") + " + b";
}

Paragraph Formulas::rule(const QString& factor) const {
    QString text = QString("w ← w + η·%1·x").arg(factor).replace(' ', QChar::Nbsp);
    if (!run_.settings().fixedBias)
        text += "      " + QString(usesThreshold() ? "θ ← θ − η·%1" : "b ← b + η·%1")
                               .arg(factor)
                               .replace(' ', QChar::Nbsp);
    return formulaLine({strong(text, colours().accent)}, true);
}

Paragraph Formulas::rowLine() const {
    Q_ASSERT(moment_.visit);
    const Dataset& data = run_.data();
    const Count row = moment_.visit->row;
    const QString values = listText(data.features(), [&](int feature) {
        return rowValueText(data, row, feature, dataPlaces_);
    });
    // A rule that fits z to its target needs the targets ±1.
    const bool zeroOrOne =
        usesThreshold() && wordsOf(run_.problem().learner()).hasZeroOrOneTargets();
    const QString target = zeroOrOne ? "t = " + QString::number(label() > 0 ? 1 : 0)
                                     : "y = " + DataWords::labelText(label());
    return spaced(
        {{muted(tr("Row %1").arg(countText(data.number(row))) + " · "),
          DataWords(data).classSpan(label()),
          muted(", " + (isShortened() ? QString(target) : QString("%1, x = %2").arg(target, values))
                           .replace(' ', QChar::Nbsp))}});
}

Paragraph Formulas::sumLine() const {
    const Neuron& neuron = moment_.before.neuron;
    QString sum = usesThreshold() ? "w·x = " : "z = ";
    for (const int feature : shown_) {
        const double weight = neuron.weights[feature];
        sum += (feature == shown_.front() ? number(weight, weightPlaces_)
                                          : term(weight, weightPlaces_)) +
               timesInput(feature);
    }
    if (!usesThreshold()) sum += term(neuron.bias, biasPlaces_);
    QList<Span> spans{plain(sum)};
    if (isShortened()) {
        Neuron others{moment_.before.scaled.weights, 0};
        for (const int feature : shown_) others.weights[feature] = 0;
        spans << plain(term(run_.problem().z(others, moment_.visit->row), weightPlaces_))
              << muted(tr("from %1 more features")
                           .arg(countText(hiddenFeatures()))
                           .prepend(' ')
                           .replace(' ', QChar::Nbsp));
    }
    return formulaLine(spans, true);
}

Paragraph Formulas::answerLine(const Span& verdict) const {
    const Visit& visit = *moment_.visit;
    QString answer = DataWords(run_.data()).className(visit.answer);
    QString value = z(visit.z);
    QString comparison = visit.z > 0 ? " > 0" : visit.z < 0 ? " < 0" : "";
    if (usesThreshold()) {
        const double sum = run_.problem().z({moment_.before.scaled.weights, 0}, visit.row);
        value = number(sum, weightPlaces_);
        comparison = visit.z > 0 ? " > θ" : visit.z < 0 ? " < θ" : " = θ";
        comparison += " = " + number(offset(moment_.before.neuron.bias), biasPlaces_);
        if (wordsOf(run_.problem().learner()).hasZeroOrOneTargets())
            answer = visit.answer > 0 ? "o = 1" : "o = 0";
    }
    return formulaLine({plain("   = "), strong(value),
                        plain(comparison + tr(", so %1:").arg(answer) + ' '), verdict});
}

Prose Formulas::updateLines(const Neuron& before, const Neuron& after, double step,
                            const QString& factor, const QString& prefix) const {
    Prose prose;
    for (const int feature : shown_)
        prose << formulaLine({plain(prefix + 'w' + subscript(feature) + " = " +
                                    number(before.weights[feature], weightPlaces_) + term(step, 0) +
                                    factor + timesInput(feature) + " =\u00a0"),
                              strong(number(after.weights[feature], weightPlaces_))});
    prose += otherWeightsLine();
    const QString name = prefix + offsetSymbol() + " = ";
    const Span result = strong(number(offset(after.bias), biasPlaces_));
    if (run_.settings().fixedBias)
        return prose << formulaLine({plain(name), result, muted(' ' + tr("(fixed)"))});
    return prose << formulaLine({plain(name + number(offset(before.bias), biasPlaces_) +
                                       term(offset(step), 0) + factor + " = "),
                                 result});
}

Prose Formulas::correctionLines(const Neuron& before, const Neuron& after,
                                const QString& prefix) const {
    const double rate = run_.settings().rate;
    if (!usesThreshold()) return updateLines(before, after, label() * rate, {}, prefix);
    return updateLines(before, after, rate,
                       QString(label() > 0 ? " × (1 − 0)" : " × (0 − 1)").replace(' ', QChar::Nbsp),
                       prefix);
}

Prose Formulas::additionLines(const Neuron& before, const Neuron& change,
                              const Neuron& after) const {
    const auto line = [this](const QString& name, double old, double added, double result,
                             int places) {
        return formulaLine({plain(name + " = " + number(old, places) + term(added, places) + " = "),
                            strong(number(result, places))});
    };
    Prose prose;
    for (const int feature : shown_)
        prose << line('w' + subscript(feature), before.weights[feature], change.weights[feature],
                      after.weights[feature], weightPlaces_);
    prose += otherWeightsLine();
    return prose << line(offsetSymbol(), offset(before.bias), offset(change.bias),
                         offset(after.bias), biasPlaces_);
}

Prose Formulas::otherWeightsLine() const {
    if (!isShortened()) return {};
    return {
        wordsLine(muted(tr("and likewise for %1 more weights").arg(countText(hiddenFeatures()))))};
}

QString Formulas::number(double value, int places) const {
    return run_.problem().arithmetic() == Arithmetic::Exact ? numberText(value, places)
                                                            : roundedText(value, digits_);
}

QString Formulas::term(double value, int places) const {
    return (value < 0 ? " −\u00a0" : " +\u00a0") + number(std::abs(value), places);
}

QString Formulas::timesInput(int feature) const {
    const Count row = moment_.visit->row;
    const QString text = rowValueText(run_.data(), row, feature, dataPlaces_);
    return "\u00a0×\u00a0" + (run_.data().at(row, feature) < 0 ? '(' + text + ')' : text);
}

}  // namespace plab
