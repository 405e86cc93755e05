#include "ui/pages/gates/gates_page.h"

#include "ui/pages/gates/network_topic.h"
#include "ui/pages/gates/one_neuron_topic.h"
#include "ui/pages/gates/three_neurons_topic.h"
#include "ui/pages/gates/two_lines_topic.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/views.h"

namespace plab {
namespace {

Topic* makeTopic(Gates& gates) {
    switch (gates.choices().topic) {
    case GateTopic::ThreeNeurons: return new ThreeNeuronsTopic(gates);
    case GateTopic::TwoLines: return new TwoLinesTopic(gates);
    case GateTopic::Network: return new NetworkTopic(gates);
    case GateTopic::OneNeuron: break;
    }
    return new OneNeuronTopic(gates);
}

}  // namespace

GatesPage::GatesPage(Gates& gates) : gates_(gates) {
    titles_ =
        new Segments("gateTopic", {tr("One neuron as a gate"), tr("XOR with three neurons"),
                                   tr("Two lines on the listings"), tr("A network that learns")});
    connect(titles_, &Segments::chosen, this, [this](int index) {
        gates_.look([index](GateChoices& next) { next.topic = static_cast<GateTopic>(index); });
    });
    column({markView(View::Controls, boxed(row({titles_, nullptr})))}, this);
    connect(&gates, &Gates::choicesChanged, this, &GatesPage::showTopic);
    showTopic();
}

void GatesPage::showTopic() {
    const int current = static_cast<int>(gates_.choices().topic);
    titles_->setCurrent(current);
    for (Topic* topic : topics_)
        if (topic && topic != topics_[current]) topic->hide();
    if (!topics_[current]) {
        topics_[current] = makeTopic(gates_);
        static_cast<QVBoxLayout*>(layout())->addWidget(topics_[current], 1);
    }
    topics_[current]->show();
}

QString GatesPage::copyText() const {
    return topics_[titles_->current()]->copyText();
}

}  // namespace plab
