#pragma once

#include "ui/pages/page.h"
#include "ui/state/gates.h"

namespace plab {

class Segments;
class Topic;

/// From one neuron as a logic gate to a network that learns, one topic at a time.
class GatesPage : public Page {
    Q_OBJECT

public:
    explicit GatesPage(Gates& gates);

    Player* player() override { return gates_.player(); }
    Training* training() override {
        return player() == &gates_.gateTraining().player() ? &gates_.gateTraining() : nullptr;
    }
    QString copyText() const override;

private:
    void showTopic();

    Gates& gates_;
    Segments* titles_;
    /// Each is made when it is first shown.
    std::array<Topic*, 4> topics_{};
};

}  // namespace plab
