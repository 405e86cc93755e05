#pragma once

namespace plab {

/// Makes shortcuts work on a layout without Latin letters, or with its digits behind Shift. A key
/// press that matches no shortcut is tried again as the key in the same place on a US keyboard.
/// It applies to the whole application, and calling it again changes nothing.
void useKeyPositionsForShortcuts();

}  // namespace plab
