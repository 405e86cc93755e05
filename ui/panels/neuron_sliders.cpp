#include "ui/panels/neuron_sliders.h"

#include <ranges>

#include "core/training/digits.h"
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

NeuronSliders::NeuronSliders(Workspace& workspace, QString name)
    : workspace_(workspace), name_(std::move(name)) {
    vbox({}, this);
    bias_ = addSlider("B", tr("b · bias"), 0, maxColumns);
    showWeights(2);
}

NumberSlider* NeuronSliders::addSlider(const QString& suffix, const QString& title, int place,
                                       int parameter) {
    auto* slider =
        new NumberSlider(workspace_, name_ + suffix, title, stopsWithin(NeuronReach().weight));
    static_cast<QBoxLayout*>(layout())->insertWidget(place, slider);
    connect(slider, &NumberSlider::edited, this, [this, parameter](double value) {
        Neuron next = neuron_;
        next.parameter(parameter) = value;
        emit edited(next);
    });
    // Tab reaches the bias after the weights, whichever was made first.
    if (bias_)
        for (QWidget* part : {bias_->findChild<QWidget*>(name_ + "BSlider"),
                              bias_->findChild<QWidget*>(name_ + "BField")})
            setTabOrder(slider->findChild<QWidget*>(name_ + suffix + "Slider"), part);
    return slider;
}

void NeuronSliders::showWeights(Count weights) {
    if (weights > mostWeightsShown) weights = 0;
    for (int index = static_cast<int>(weights_.size()); index < weights; ++index)
        weights_.push_back(
            addSlider('W' + QString::number(index + 1), 'w' + subscript(index), index, index));
    for (int index = 0; index < std::ssize(weights_); ++index)
        weights_[index]->setVisible(index < weights);
}

void NeuronSliders::suit(const Dataset& dataset) {
    showWeights(dataset.features());
    const NeuronReach reach = NeuronReach::suiting(dataset);
    for (int feature = 0; feature < std::min<Count>(dataset.features(), std::ssize(weights_));
         ++feature) {
        // "w₁ · x₁" would read as a product.
        const QString name = DataWords(dataset).feature(feature);
        weights_[feature]->setTitle('w' + subscript(feature) +
                                    (name == 'x' + subscript(feature) ? QString() : " · " + name));
        weights_[feature]->setStops(stopsWithin(reach.weight));
    }
    bias_->setStops(stopsWithin(reach.bias));
}

void NeuronSliders::mentionThreshold(bool mention) {
    bias_->setTitle(mention ? tr("b · bias, which is −θ") : tr("b · bias"));
}

void NeuronSliders::setNeuron(const Neuron& neuron) {
    if (neuron.weights.size() != neuron_.weights.size()) showWeights(std::ssize(neuron.weights));
    neuron_ = neuron;
    for (const auto [slider, weight] : std::views::zip(weights_, neuron.weights))
        slider->setValue(weight);
    bias_->setValue(neuron.bias);
}

}  // namespace plab
