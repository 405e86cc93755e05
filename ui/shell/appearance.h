#pragma once

#include <QSize>

#include "ui/shell/preferences.h"
#include "ui/theme.h"

namespace plab {

/// Text grows with the window, so that a projector's picture reads the same at any resolution.
Theme themeFor(QSize window, bool presenting, const Preferences& preferences);

}  // namespace plab
