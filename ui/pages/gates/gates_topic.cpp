#include "ui/pages/gates/gates_topic.h"

#include "ui/theme.h"
#include "ui/widgets/signal_diagram.h"
#include "ui/widgets/truth_table_view.h"

namespace plab {

void GatesTopic::linkInputs(SignalDiagram* diagram, TruthTableView* table) {
    diagram_ = diagram;
    connect(diagram, &SignalDiagram::inputClicked, this, [this](int index) {
        const auto& nodes = diagram_->circuit().nodes;
        feed(2 * (nodes[0].on != (index == 0)) + (nodes[1].on != (index == 1)));
    });
    connect(table, &TruthTableView::rowClicked, this, &GatesTopic::feed);
}

void GatesTopic::feed(int row) {
    gates_.look([row](GateChoices& next) { next.input = row; });
    diagram_->pass();
}

}  // namespace plab
