#pragma once

#include "ui/pages/gates/gates_topic.h"

namespace plab {

class NeuronSliders;
class PlaneCard;
class ProseView;

/// One neuron as a gate, set by hand or learned: its diagram, its truth table and its plane.
class OneNeuronTopic : public GatesTopic {
    Q_OBJECT

public:
    explicit OneNeuronTopic(Gates& gates);

    QString copyText() const override;

private:
    QWidget* controls();
    QWidget* presets();
    QWidget* switches();
    void feed(int row) override;
    /// Any change by hand goes on from the neuron on show, and ends learning.
    void setByHand(const Neuron& neuron);
    /// Swaps b with θ while the threshold form is on show.
    Neuron inShownForm(Neuron neuron) const;
    Neuron shownNeuron() const;
    bool justCorrected() const;
    /// The row that the run is at, unless the user has fed the neuron another since.
    std::optional<int> visitedRow() const;
    void refresh();
    void refreshPlane(const Neuron& neuron, int row);

    SignalDiagram* diagram_;
    ProseView* sum_;
    PlaneCard* plane_;
    TruthTableView* table_;
    ProseView* verdict_;
    NeuronSliders* sliders_;
    GateFunction wanted_;
    DataPtr wantedData_;
};

}  // namespace plab
