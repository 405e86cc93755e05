#pragma once

#include "ui/pages/gates/gates_topic.h"

namespace plab {

class HiddenSpace;
class ProseView;

/// XOR from two hidden step neurons and a third that joins them.
class ThreeNeuronsTopic : public GatesTopic {
    Q_OBJECT

public:
    explicit ThreeNeuronsTopic(Gates& gates);

    QString copyText() const override;

private:
    QWidget* controls();
    /// 0 and 1 are the hidden neurons, and 2 is the output.
    void setNeuron(int index, const Neuron& neuron);
    void refresh();
    Prose working(const StepSignals& passed) const;

    SignalDiagram* diagram_;
    HiddenSpace* space_;
    TruthTableView* table_;
    ProseView* working_;
    ProseView* verdict_;
};

}  // namespace plab
