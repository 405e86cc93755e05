#pragma once

#include "core/progress.h"
#include "ui/export/picture.h"
#include "ui/state/player.h"

namespace plab {

/// Saves the run, from its start to `until`, as an animated GIF of the picture. A long run is
/// sampled, so there are never more than about 300 frames.  The playhead is put back afterwards.
void saveRunGif(const QString& path, const Picture& picture, Player& player, Playhead until,
                const Progress& progress = {});

}  // namespace plab
