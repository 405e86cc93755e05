#include "ui/pages/gates/gates_page.h"

#include "ui/pages/gates/network_topic.h"
#include "ui/pages/gates/one_neuron_topic.h"
#include "ui/pages/gates/three_neurons_topic.h"
#include "ui/pages/gates/two_lines_topic.h"

namespace plab {

GatesPage::GatesPage(Gates& gates)
    : TopicPage("gateTopic",
                {{tr("One neuron as a gate"), [&] { return new OneNeuronTopic(gates); }},
                 {tr("XOR with three neurons"), [&] { return new ThreeNeuronsTopic(gates); }},
                 {tr("Two lines on the listings"), [&] { return new TwoLinesTopic(gates); }},
                 {tr("A network that learns"), [&] { return new NetworkTopic(gates); }}}),
      gates_(gates) {
    follow(gates);
}

}  // namespace plab
