#pragma once

#include "ui/lessons/scene.h"
#include "ui/state/lab.h"

namespace plab {

/// Has `job` work out the run and the analyses that a scene will ask for, so that they are ready
/// when it does. A scene that could take long is left alone: it would keep the room's computer busy
/// while the lecturer talks.
void prepareResults(Job& job, const Lab& lab, const Scene& scene);

}  // namespace plab
