#pragma once

#include <QString>
#include <string>
#include <string_view>
#include <vector>

#include "core/fault.h"

namespace plab {

/// The cause, the place and the fix, for the window and the command line alike. It quotes the
/// user's file, so show it as plain text.
QString faultText(const Fault& fault);

/// A user's text in quotation marks, on one line and cut to a readable length.
QString quotedText(std::string_view text);
/// The first few, each as `quotedText` gives it.
QString quotedList(const std::vector<std::string>& texts);

/// The message less its hints at command-line options, for which the window has controls.
QString withoutOptions(QString message);

}  // namespace plab
