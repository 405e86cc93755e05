#pragma once

#include "core/learners/network_run.h"
#include "ui/plots/plane_content.h"

namespace plab {

/// The network after an epoch: its hidden lines, its two regions and the border between them.
/// Data beyond the row budget gets no rings, which would take longer than a frame.
PlaneContent networkContent(const NetworkRunPtr& run, Count epoch);

}  // namespace plab
