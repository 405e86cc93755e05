#pragma once

#include <array>

#include "core/training/rule.h"
#include "ui/state/neuron_reach.h"
#include "ui/widgets/number_slider.h"

namespace plab {

/// Sliders for the weights and the bias, named `name` + "W1", "W2", … and "B". A neuron with many
/// weights has only the one for its bias.
class NeuronSliders : public QWidget {
    Q_OBJECT

public:
    NeuronSliders(Workspace& workspace, QString name);

    /// Takes the titles and the ranges from the data.
    void suit(const Dataset& dataset);
    /// Whether the bias's title says what θ is.
    void mentionThreshold(bool mention);
    void setNeuron(const Neuron& neuron);
    /// For a neuron with two weights: w₁, w₂, b.
    NumberSlider& slider(int index) { return index < 2 ? *weights_[index] : *bias_; }

signals:
    void edited(const plab::Neuron& neuron);

private:
    NumberSlider* addSlider(const QString& suffix, const QString& title, int place, int parameter);
    void showWeights(Count weights);

    Workspace& workspace_;
    QString name_;
    std::vector<NumberSlider*> weights_;
    NumberSlider* bias_ = nullptr;
    Neuron neuron_{{0, 0}, 0};
};

}  // namespace plab
