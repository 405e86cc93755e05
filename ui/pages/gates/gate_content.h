#pragma once

#include "core/learners/network_run.h"
#include "core/learners/step_network.h"
#include "ui/plots/plane/plane_content.h"

namespace plab {

/// "h₁".
QString hiddenName(int unit);
QColor hiddenColour(int unit);

/// The two hidden lines, which can be dragged, and the regions that they cut out.
PlaneContent stepContent(const DataPtr& data, const StepNetwork& network);

/// One neuron's line, which can be dragged, and its two sides.
PlaneContent gateContent(const DataPtr& data, const Neuron& neuron, Tie tie);

inline Neuron neuronOf(const Line& line) {
    return {{line.w1, line.w2}, line.b};
}

/// The network after an epoch: its hidden lines, its two regions and the border between them.
/// Data beyond the row budget gets no rings, which would take longer than a frame.
PlaneContent networkContent(const NetworkRunPtr& run, Count epoch);

}  // namespace plab
