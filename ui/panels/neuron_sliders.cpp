#include "ui/panels/neuron_sliders.h"

#include "ui/text/data_words.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

/// A thousand steps either side of zero.
Stops stopsWithin(double reach) {
    return Stops::even(-reach, reach, 3 - static_cast<int>(std::lround(std::log10(reach))));
}

}  // namespace

NeuronSliders::NeuronSliders(Workspace& workspace, const QString& name) {
    QVBoxLayout* stack = vbox({}, this);
    const QStringList suffixes{"W1", "W2", "B"};
    const QStringList titles{"w₁", "w₂", tr("b · bias")};
    for (int index = 0; index < 3; ++index) {
        sliders_[index] = new NumberSlider(workspace, name + suffixes[index], titles[index],
                                           stopsWithin(NeuronReach().weight));
        stack->addWidget(sliders_[index]);
        connect(sliders_[index], &NumberSlider::edited, this, [this, index](double value) {
            Neuron next = neuron_;
            next.parameter(index) = value;
            emit edited(next);
        });
    }
}

void NeuronSliders::suit(const Dataset& dataset) {
    const NeuronReach reach = NeuronReach::suiting(dataset);
    for (const int feature : {0, 1}) {
        // "w₁ · x₁" would read as a product.
        const QString name = DataWords(dataset).feature(feature);
        sliders_[feature]->setTitle('w' + subscript(feature) +
                                    (name == 'x' + subscript(feature) ? QString() : " · " + name));
        sliders_[feature]->setStops(stopsWithin(reach.weight));
    }
    sliders_[2]->setStops(stopsWithin(reach.bias));
}

void NeuronSliders::setNeuron(const Neuron& neuron) {
    neuron_ = neuron;
    for (const int feature : {0, 1}) sliders_[feature]->setValue(neuron.weights[feature]);
    sliders_[2]->setValue(neuron.bias);
}

}  // namespace plab
