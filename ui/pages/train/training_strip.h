#pragma once

#include "ui/plots/neuron/neuron_view.h"
#include "ui/state/train_state.h"
#include "ui/widgets/parts.h"

namespace plab {

class ProseView;

/// What the Train page shows in place of the plane, for one feature or more than two.
class TrainingStrip : public Card {
    Q_OBJECT

public:
    explicit TrainingStrip(TrainState& state);

private:
    void refresh();
    void addVisit(NeuronContent& content, const Frame& frame) const;
    void addTestRows(NeuronContent& content, const ScoredNeuron& shown);

    TrainState& state_;
    Training& training_;
    ProseView* key_;
    NeuronView* view_;
    /// The z of the training rows for which the test rows' z was last worked out.
    ZValues testedAt_;
};

}  // namespace plab
