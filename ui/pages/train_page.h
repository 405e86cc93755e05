#pragma once

#include "ui/pages/page.h"
#include "ui/state/training.h"

namespace plab {

/// Rosenblatt's rule, step by step.
class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(Training& training);

    Player* player() override { return &training_.player(); }
    QString copyText() const override;

private:
    Training& training_;
};

}  // namespace plab
