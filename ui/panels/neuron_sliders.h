#pragma once

#include <array>

#include "core/training/rule.h"
#include "ui/state/neuron_reach.h"
#include "ui/widgets/number_slider.h"

namespace plab {

/// Sliders for w₁, w₂ and b, named `name` + "W1", "W2" and "B".
class NeuronSliders : public QWidget {
    Q_OBJECT

public:
    NeuronSliders(Workspace& workspace, const QString& name);

    /// Takes the titles and the ranges from the data.
    void suit(const Dataset& dataset);
    void setNeuron(const Neuron& neuron);
    /// w₁, w₂, b.
    NumberSlider& slider(int index) { return *sliders_[index]; }

signals:
    void edited(const plab::Neuron& neuron);

private:
    std::array<NumberSlider*, 3> sliders_{};
    Neuron neuron_{{0, 0}, 0};
};

}  // namespace plab
