#include "ui/pages/gates/gate_words.h"

#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

QString bitsText(const TruthTable& outputs) {
    QString bits;
    for (const bool output : outputs) bits += bitText(output);
    return bits;
}

}  // namespace

QString GateWords::name(const TruthTable& outputs) {
    const QHash<QString, QString> names{{"0001", tr("AND")},  {"0111", tr("OR")},
                                        {"1110", tr("NAND")}, {"1000", tr("NOR")},
                                        {"0110", tr("XOR")},  {"1001", tr("XNOR")}};
    return names.value(bitsText(outputs));
}

QString GateWords::title(const TruthTable& outputs) {
    const QString known = name(outputs);
    return bitsText(outputs) + (known.isEmpty() ? QString() : "\u00a0(" + known + ')');
}

QString GateWords::sum(const Neuron& neuron, const QString& first, const QString& second) {
    const auto term = [](double value) {
        return (value < 0 ? " − " : " + ") + numberText(std::abs(value));
    };
    return numberText(neuron.weights[0]) + " × " + first + term(neuron.weights[1]) + " × " +
           second + (neuron.bias == 0 ? QString() : term(neuron.bias));
}

QString GateWords::comparison(bool fires, Tie tie) {
    if (tie == Tie::Positive) return fires ? "≥" : "<";
    return fires ? ">" : "≤";
}

Paragraph GateWords::score(const TruthTable& outputs, const TruthTable& wanted) {
    int right = 0;
    for (int row = 0; row < 4; ++row) right += outputs[row] == wanted[row];
    return large({{strong(tr("Rows right: %1 of 4").arg(right),
                          right == 4 ? colours().accent : colours().warning)}});
}

Prose GateWords::verdict(const TruthTable& outputs, const GateFunction& wanted) {
    Prose prose{score(outputs, wanted.outputs)};
    const auto say = [&prose](const Span& span) {
        prose.append({.spans = {span}, .gapAbove = true, .detail = !span.bold});
    };
    if (!wanted.learnable()) {
        say(strong(tr("One neuron gets at most %1 of 4 here.").arg(wanted.bestScore)));
        say(
            plain(tr("A line with both ▲ on one side has their whole diagonal on that side, and "
                     "the same goes for ●. But the diagonals cross, and no point is on both "
                     "sides.")));
    } else if (outputs == wanted.outputs) {
        say(
            plain(tr("The line has every ▲ on the side where the neuron fires, and every ● on the "
                     "other. A weight says how much its input matters; the threshold says how much "
                     "it takes to fire.")));
    } else {
        say(
            plain(tr("One neuron can get all four. Drag the numbers or the line until the table "
                     "has no ✗, or choose “Learn it”.")));
    }
    return prose;
}

Prose GateWords::counts(const std::vector<GateFunction>& functions) {
    QStringList beyond;
    for (const GateFunction& function : functions)
        if (!function.learnable()) beyond << title(function.outputs);
    return {{{strong(tr("One neuron can learn %1 of the %2 truth tables")
                         .arg(std::ssize(functions) - beyond.size())
                         .arg(functions.size()))}},
            {{plain(tr("It cannot learn: %1").arg(beyond.join(", ")))}}};
}

}  // namespace plab
