#include "ui/pages/gates/three_neurons_topic.h"

#include "ui/pages/base/page.h"
#include "ui/pages/gates/circuits.h"
#include "ui/pages/gates/gate_content.h"
#include "ui/pages/gates/gate_words.h"
#include "ui/pages/gates/hidden_space.h"
#include "ui/panels/neuron_sliders.h"
#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/truth_table_view.h"

namespace plab {
namespace {

template <class Network>
auto& neuronAt(Network& network, int index) {
    return index < 2 ? network.hidden[index] : network.output;
}

}  // namespace

ThreeNeuronsTopic::ThreeNeuronsTopic(Gates& gates)
    : GatesTopic(gates),
      diagram_(new SignalDiagram(gates.workspace(), "xorDiagram")),
      space_(new HiddenSpace(gates)),
      table_(new TruthTableView("xorTable", false)),
      working_((new ProseView("xorWorking"))->growing()),
      verdict_((new ProseView("xorVerdict"))->growing()) {
    QVBoxLayout* middle = vbox({stretched(new Card({diagram_})), stretched(space_, 2)});
    whenThemed(this, [this] { diagram_->setMinimumHeight(em(12.2)); });
    QPushButton* carry =
        withLook(Look::Primary,
                 button("carry", tr("Carry the points across"),
                        tr("Watch each point go from (x₁, x₂) to (h₁, h₂)"), [&gates] {
                            for (const bool carried : {false, true})
                                gates.look([=](GateChoices& next) { next.carried = carried; });
                        }));
    table_->setMostGrowth(2.4);
    QVBoxLayout* cards = vbox({stretched(table_->inCard(), 9), new Card({working_}),
                               new Card({verdict_, markPart(PagePart::Buttons, carry)}), nullptr});
    layOutPage(this, controls(), boxed(middle), boxed(cards), nullptr);

    linkInputs(diagram_, table_);
    connect(space_, &HiddenSpace::rowClicked, this, &ThreeNeuronsTopic::feed);
    connect(space_, &HiddenSpace::neuronDragged, this, &ThreeNeuronsTopic::setNeuron);
    connect(diagram_, &SignalDiagram::knobDragged, this, [this](int knob, double value) {
        Neuron next = neuronAt(choices().xorNetwork, knob / 3);
        next.parameter(knob % 3) = value;
        setNeuron(knob / 3, next);
    });
    refreshOn(this, {gates}, [this] { refresh(); });
}

QString ThreeNeuronsTopic::copyText() const {
    return working_->text() + '\n' + table_->text();
}

QWidget* ThreeNeuronsTopic::controls() {
    const auto preset = [this](const char* name, const QString& text, const QString& tip,
                               const StepNetwork& network) {
        return button(name, text, tip, [this, network] {
            gates().edit(tr("change of the weights"),
                         [&](GateChoices& next) { next.xorNetwork = network; });
            diagram_->pass();
        });
    };
    QVBoxLayout* neurons = vbox({heading(tr("Every weight"))});
    const QStringList titles{tr("Hidden neuron h₁"), tr("Hidden neuron h₂"), tr("Output neuron")};
    constexpr std::array names{"xorFirst", "xorSecond", "xorOutput"};
    const auto slidersOf = [this, names](int index) {
        auto* sliders = new NeuronSliders(gates().workspace(), names[index]);
        for (int part = 0; part < 3; ++part) sliders->slider(part).setStops(Stops::even(-5, 5, 1));
        connect(sliders, &NeuronSliders::edited, this,
                [this, index](const Neuron& neuron) { setNeuron(index, neuron); });
        refreshOn(this, {gates()}, [this, sliders, index] {
            sliders->setNeuron(neuronAt(choices().xorNetwork, index));
        });
        return sliders;
    };
    for (int index = 0; index < 3; ++index)
        neurons->addWidget(folded(names[index], titles[index], std::bind_front(slidersOf, index)));
    return scrollingCard(
        {boxed(vbox({heading(tr("Load weights")),
                     preset("xorUnitWeights", tr("OR and NAND, with ±1"),
                            tr("As in the listings lesson: a neuron fires when z ≥ 0"),
                            xorWithUnitWeights()),
                     preset("xorGateWeights", tr("NAND and OR, with ±0.5"),
                            tr("As in the gates lesson: a neuron fires when z > 0"),
                            xorFromHandSetGates())})),
         boxed(neurons)});
}

void ThreeNeuronsTopic::setNeuron(int index, const Neuron& neuron) {
    gates().edit(tr("change of the weights"),
                 [&](GateChoices& next) { neuronAt(next.xorNetwork, index) = neuron; });
}

void ThreeNeuronsTopic::refresh() {
    const DataPtr corners = builtInData("xor");
    const StepJudge judge(corners, choices().xorNetwork);
    std::vector<TruthTableView::Column> hidden{{hiddenName(0)}, {hiddenName(1)}};
    TruthTable outputs{};
    TruthTable wanted{};
    for (int row = 0; row < 4; ++row) {
        const StepSignals passed = judge.signalsOf(row);
        for (const int unit : {0, 1})
            hidden[unit].cells[row] = strong(bitText(passed.hidden[unit]), hiddenColour(unit));
        outputs[row] = passed.output;
        wanted[row] = corners->label(row) > 0;
    }
    const int input = choices().input;
    table_->setTable(hidden, outputs, wanted, input);
    diagram_->setCircuit(
        Circuits::threeNeurons(choices().xorNetwork, input, judge.signalsOf(input)));
    working_->setProse(working(judge.signalsOf(input)));
    const QString remark =
        outputs == wanted
            ? tr("Each hidden neuron draws one line, and together they cut out the ▲. Their "
                 "answers move every point to (h₁, h₂), where one line is enough.")
            : tr("Move the hidden lines until no ▲ shares a spot with a ● in the hidden space. "
                 "Then put the line there between them.");
    verdict_->setProse({GateWords::score(outputs, wanted), asDetail(spaced({{plain(remark)}}))});
    space_->refresh();
}

Prose ThreeNeuronsTopic::working(const StepSignals& passed) const {
    const StepNetwork& network = choices().xorNetwork;
    const auto line = [&](const Span& name, const Neuron& neuron, std::array<bool, 2> inputs,
                          double z, bool fires) {
        return spaced(large(
            {{name, plain(GateWords::sum(neuron, bitText(inputs[0]), bitText(inputs[1])) + " = "),
              strong(numberText(z)),
              plain(' ' + GateWords::comparison(fires, network.tie) + " 0 → "),
              strong(bitText(fires), name.colour)}}));
    };
    const std::array inputs{choices().input >= 2, choices().input % 2 == 1};
    Prose prose{
        {{strong(QString("x₁ = %1, x₂ = %2").arg(bitText(inputs[0]), bitText(inputs[1])))}}};
    for (const int unit : {0, 1})
        prose << line(strong(hiddenName(unit) + ": ", hiddenColour(unit)), network.hidden[unit],
                      inputs, passed.hiddenZ[unit], passed.hidden[unit]);
    return prose << line(strong(tr("out:") + ' '), network.output, passed.hidden, passed.outputZ,
                         passed.output);
}

}  // namespace plab
