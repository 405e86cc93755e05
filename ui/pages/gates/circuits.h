#pragma once

#include <QCoreApplication>

#include "core/learners/step_network.h"
#include "ui/widgets/signal_diagram.h"

namespace plab {

/// The two diagrams, each for one row of the truth table. Every neuron has three knobs in turn:
/// w₁, w₂, and b or θ.
class Circuits {
    Q_DECLARE_TR_FUNCTIONS(Circuits)

public:
    /// `sum` leaves out the bias in threshold form.
    static Circuit oneNeuron(const Neuron& neuron, bool thresholdForm, int row, double sum,
                             bool fires);
    static Circuit threeNeurons(const StepNetwork& network, int row, const StepSignals& passed);
};

}  // namespace plab
