#include "ui/pages/gates/one_neuron_topic.h"

#include "ui/pages/base/page.h"
#include "ui/pages/gates/circuits.h"
#include "ui/pages/gates/function_gallery.h"
#include "ui/pages/gates/gate_content.h"
#include "ui/pages/gates/gate_words.h"
#include "ui/panels/neuron_sliders.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/prediction_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/run_content.h"
#include "ui/panels/step_card.h"
#include "ui/panels/transport.h"
#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/truth_table_view.h"

namespace plab {
namespace {

void paintDiagonals(QPainter& painter, const Viewport& viewport, const Dataset& corners) {
    for (const int row : {0, 1}) {
        painter.setPen(
            QPen(colours().ofClass(corners.label(row)), em(0.2), Qt::DotLine, Qt::RoundCap));
        painter.drawLine(viewport.toPixel(pointOf(corners, row)),
                         viewport.toPixel(pointOf(corners, 3 - row)));
    }
    painter.setPen(QPen(colours().warning, em(0.18)));
    painter.setBrush(colours().card);
    painter.drawEllipse(viewport.toPixel({0.5, 0.5}), em(0.4), em(0.4));
}

}  // namespace

OneNeuronTopic::OneNeuronTopic(Gates& gates)
    : GatesTopic(gates),
      diagram_(new SignalDiagram(gates.workspace(), "gateDiagram")),
      sum_(new ProseView("gateSum")),
      plane_(new PlaneCard),
      table_(new TruthTableView("gateTable", true)),
      verdict_((new ProseView("gateVerdict", 8))->filling()),
      sliders_(new NeuronSliders(gates.workspace(), "gate")) {
    Training& training = gates.gateTraining();
    QVBoxLayout* middle = vbox(
        {stretched(new Card({markPart(PagePart::Controls, switches()), stretched(diagram_), sum_})),
         stretched(plane_, 2)});
    QWidget* byHand = boxed(
        vbox({new Card({verdict_}), markPart(PagePart::Outcome, functionGallery(gates)), nullptr}));
    QVBoxLayout* cards = vbox({stretched(new StepCard(training)), RunCards::outcome(training)});
    cards->addStretch();
    QWidget* learned = withPrediction(training, boxed(cards));
    QVBoxLayout* words = vbox({stretched(table_->inCard()), stretched(byHand), stretched(learned)});
    auto* transport = new Transport(training);
    layOutPage(this, controls(), boxed(middle), boxed(words), transport);

    linkInputs(diagram_, table_);
    connect(diagram_, &SignalDiagram::knobDragged, this, [this](int index, double value) {
        Neuron next = inShownForm(shownNeuron());
        next.parameter(index) = value;
        setByHand(inShownForm(next));
    });
    connect(table_, &TruthTableView::wantedClicked, this, [&gates](int row) {
        gates.edit(tr("change of the truth table"),
                   [row](GateChoices& next) { next.wanted[row] = !next.wanted[row]; });
    });
    PlaneView* view = &plane_->plane();
    connect(view, &PlaneView::draggingLine, &gates.workspace(), &Workspace::setInGesture);
    connect(view, &PlaneView::lineDragged, this,
            [this](int /*index*/, const Line& line) { setByHand(neuronOf(line)); });
    connect(view, &PlaneView::rowClicked, this, [this](Count row) { feed(static_cast<int>(row)); });
    refreshOn(this, {{training, &Training::frameChanged}, training.prediction()}, [this] {
        if (choices().learning) refresh();
    });
    refreshOn(this, {gates}, [this, byHand, learned, transport] {
        byHand->setVisible(!choices().learning);
        learned->setVisible(choices().learning);
        transport->setVisible(choices().learning);
        refresh();
    });
}

QString OneNeuronTopic::copyText() const {
    return choices().learning ? StepCard::plainStep(gates().gateTraining())
                              : sum_->text() + '\n' + table_->text();
}

QWidget* OneNeuronTopic::controls() {
    for (int index = 0; index < 3; ++index) sliders_->slider(index).setStops(Stops::even(-5, 5, 1));
    connect(sliders_, &NeuronSliders::edited, this,
            [this](const Neuron& neuron) { setByHand(inShownForm(neuron)); });
    const auto learnFrom = [this](const Neuron& start) {
        gates().edit(tr("change of the start"), [&](GateChoices& next) {
            next.learningStart = start;
            next.learning = true;
            next.thresholdForm = false;
        });
        gates().gateTraining().player().seek(Playhead::start());
    };
    QHBoxLayout* starts =
        hbox({button("gateZero", tr("Zero"), tr("Start with the weights and the bias at 0"),
                     [learnFrom] { learnFrom(zeroNeuron(2)); }),
              button("gateRandom", tr("Random"), tr("Start with random numbers between −1 and 1"),
                     [this, learnFrom] {
                         learnFrom(randomNeuron(2, gates().workspace().random().generate64()));
                     })});
    auto* hint = new ProseView("gateHint");
    whenThemed(hint, [hint] {
        hint->setProse(
            {{{muted(tr("Click an input to switch it. Drag a number on the diagram to "
                        "change it. Click the wanted outputs to make any gate."))}}});
    });
    return scrollingCard({boxed(vbox({heading(tr("Gate")), presets()})),
                          boxed(vbox({heading(tr("Neuron")), sliders_})),
                          boxed(vbox({heading(tr("Learn it from")), boxed(starts)})), hint});
}

QWidget* OneNeuronTopic::presets() {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(3);
    const auto add = [&](std::string_view id, const TruthTable& outputs,
                         const std::optional<Neuron>& neuron) {
        QPushButton* preset = button("", GateWords::name(outputs), {}, [this, outputs, neuron] {
            gates().edit(tr("change of the gate"), [&](GateChoices& next) {
                next.wanted = outputs;
                next.byHand = neuron.value_or(next.byHand);
            });
            diagram_->pass();
        });
        preset->setObjectName("gate-" + QString::fromUtf8(id));
        preset->setCheckable(true);
        const auto mark = [this, preset, outputs] {
            preset->setChecked(choices().wanted == outputs);
        };
        refreshOn(this, {gates()}, mark);
        connect(preset, &QPushButton::clicked, this, mark);
        const int place = grid->count();
        grid->addWidget(preset, place / 2, place % 2, 1, neuron ? 1 : 2);
    };
    for (const auto& [id, gate] : handSetGates) add(id, truthTableOf(gate.neuron()), gate.neuron());
    add("xor", {false, true, true, false}, std::nullopt);
    return boxed(grid);
}

QWidget* OneNeuronTopic::switches() {
    auto* mode = new Segments(
        "gateMode", {tr("By hand"), tr("Learn it")},
        {tr("Set the weights yourself"), tr("Let the perceptron rule find the weights")});
    auto* form = new Segments("gateForm", {tr("Threshold θ"), tr("Bias b")},
                              {tr("The neuron fires when w·x > θ"),
                               tr("The same neuron: it fires when w·x + b > 0, with b = −θ")});
    connect(mode, &Segments::chosen, this, [this](int index) {
        gates().look([index](GateChoices& next) {
            next.learning = index == 1;
            // The rule is written with a bias.
            if (next.learning) next.thresholdForm = false;
        });
    });
    connect(form, &Segments::chosen, this, [this](int index) {
        gates().look([index](GateChoices& next) { next.thresholdForm = index == 0; });
    });
    refreshOn(this, {gates()}, [this, mode, form] {
        mode->setCurrent(choices().learning ? 1 : 0);
        form->setCurrent(choices().thresholdForm ? 0 : 1);
    });
    return boxed(hbox({mode, nullptr, form}));
}

void OneNeuronTopic::feed(int row) {
    gates().setInputFedAt(gates().gateTraining().moment().step);
    GatesTopic::feed(row);
}

void OneNeuronTopic::setByHand(const Neuron& neuron) {
    gates().edit(tr("change of the neuron"), [&](GateChoices& next) {
        next.byHand = neuron;
        next.learning = false;
    });
}

Neuron OneNeuronTopic::inShownForm(Neuron neuron) const {
    if (choices().thresholdForm) neuron.bias = ThresholdGate::of(neuron).threshold;
    return neuron;
}

Neuron OneNeuronTopic::shownNeuron() const {
    if (!choices().learning) return choices().byHand;
    const Training& training = gates().gateTraining();
    const bool updated = revealOf(training.player().frame()) == Reveal::Update;
    return (updated ? training.moment().after : training.moment().before).neuron;
}

bool OneNeuronTopic::justCorrected() const {
    return choices().learning && visitedRow() &&
           shownNeuron() != gates().gateTraining().moment().before.neuron;
}

std::optional<int> OneNeuronTopic::visitedRow() const {
    const Moment& moment = gates().gateTraining().moment();
    if (!moment.visit || gates().inputFedAt() == moment.step) return std::nullopt;
    return moment.visit->row;
}

void OneNeuronTopic::refresh() {
    if (!wantedData_ || wanted_.outputs != choices().wanted) {
        wanted_ = gateFunction(choices().wanted);
        wantedData_ = gateData(choices().wanted);
    }
    const bool threshold = choices().thresholdForm;
    const int input = choices().learning ? visitedRow().value_or(choices().input) : choices().input;
    const Neuron neuron = shownNeuron();
    const TruthTable outputs = truthTableOf(neuron);
    const Neuron summed{neuron.weights, threshold ? 0 : neuron.bias};
    const Judge sums(wantedData_, summed, gateTie);
    const QString bar = numberText(threshold ? inShownForm(neuron).bias : 0);
    const auto versusBar = [&](int row) {
        return ' ' + GateWords::comparison(outputs[row], gateTie) + ' ' + bar;
    };

    diagram_->setCircuit(
        Circuits::oneNeuron(neuron, threshold, input, sums.z(input), outputs[input]));
    sum_->setProse({large(
        {{muted(justCorrected() ? tr("After the correction:") + ' ' : QString()),
          plain(GateWords::sum(summed, bitText(input >= 2), bitText(input % 2 == 1)) + " = "),
          strong(numberText(sums.z(input))), plain(versusBar(input) + "  →  "),
          chip(tr("output %1").arg(bitText(outputs[input])),
               colours().ofClass(outputs[input] ? 1 : -1))}})});
    TruthTableView::Column working{threshold ? "w·x > θ ?" : "w·x + b > 0 ?"};
    for (int row = 0; row < 4; ++row)
        working.cells[row] = plain(roundedText(sums.z(row), 6) + versusBar(row));
    // A step's arithmetic needs the room more than the table does.
    const bool tellsSteps =
        choices().learning && gates().gateTraining().player().unit() != Unit::Epoch;
    table_->setMostGrowth(tellsSteps ? 1 : choices().learning ? 2 : 2.6);
    table_->setTable({working}, outputs, wanted_.outputs, input);
    verdict_->setProse(GateWords::verdict(outputs, wanted_));
    sliders_->slider(2).setTitle(threshold ? tr("θ · threshold") : tr("b · bias, which is −θ"));
    sliders_->setNeuron(inShownForm(neuron));
    refreshPlane(neuron, input);
}

void OneNeuronTopic::refreshPlane(const Neuron& neuron, int row) {
    PlaneContent content = choices().learning ? trainingContent(gates().gateTraining())
                                              : gateContent(wantedData_, neuron, gateTie);
    QList<Span> keys;
    if (choices().learning) {
        keys = trainingKeys(gates().gateTraining(), content);
        if (const auto asked = gates().gateTraining().prediction().askedRow())
            content.markedRows = {{*asked}};
    } else {
        content.markedRows = {{row, {strong(tr("input now"), colours().accent)}}};
    }
    if (!wanted_.learnable()) {
        content.underlay = [corners = wantedData_](QPainter& painter, const Viewport& viewport) {
            paintDiagonals(painter, viewport, *corners);
        };
        keys << PlaneCard::lineKey(tr("the diagonals cross"), colours().warning, Qt::DotLine);
    }
    plane_->setContent(std::move(content), keys);
}

}  // namespace plab
