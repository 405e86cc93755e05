#pragma once

#include "ui/state/gates.h"
#include "ui/widgets/parts.h"

namespace plab {

/// All sixteen truth tables as little planes, named "function0" to "function15". A click makes
/// one of them the wanted table.
Card* functionGallery(Gates& gates);

}  // namespace plab
