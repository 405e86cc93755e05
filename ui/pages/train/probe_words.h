#pragma once

#include <QCoreApplication>

#include "ui/plots/plane/plane_content.h"
#include "ui/state/train_state.h"

namespace plab {

/// What the neuron on show says about the probe.
class ProbeWords {
    Q_DECLARE_TR_FUNCTIONS(ProbeWords)

public:
    /// Its place, its sum and its answer. Nothing if there is no probe.
    static std::optional<ProbeMark> mark(const TrainState& state);
};

}  // namespace plab
