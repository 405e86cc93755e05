#include "ui/pages/gates/topic.h"

#include "ui/theme.h"
#include "ui/widgets/signal_diagram.h"
#include "ui/widgets/truth_table_view.h"

namespace plab {

void Topic::keepFresh(const std::function<void()>& refresh) {
    connect(&gates_, &Gates::choicesChanged, this, refresh);
    whenThemed(this, refresh);
}

void Topic::linkInputs(SignalDiagram* diagram, TruthTableView* table) {
    diagram_ = diagram;
    connect(diagram, &SignalDiagram::inputClicked, this, [this](int index) {
        const auto& nodes = diagram_->circuit().nodes;
        feed(2 * (nodes[0].on != (index == 0)) + (nodes[1].on != (index == 1)));
    });
    connect(table, &TruthTableView::rowClicked, this, &Topic::feed);
}

void Topic::feed(int row) {
    gates_.look([row](GateChoices& next) { next.input = row; });
    diagram_->pass();
}

double& parameterOf(Neuron& neuron, int index) {
    return index < 2 ? neuron.weights[index] : neuron.bias;
}

}  // namespace plab
