#pragma once

#include "ui/pages/base/topic_page.h"
#include "ui/state/gates.h"

namespace plab {

/// From one neuron as a logic gate to a network that learns.
class GatesPage : public TopicPage {
    Q_OBJECT

public:
    explicit GatesPage(Gates& gates);

    Player* player() override { return gates_.player(); }
    Training* training() override {
        return player() == &gates_.gateTraining().player() ? &gates_.gateTraining() : nullptr;
    }

    Prediction* prediction() override { return training() ? &training()->prediction() : nullptr; }

private:
    Gates& gates_;
};

}  // namespace plab
