#pragma once

#include "core/analysis/hull_gap.h"

namespace plab {

/// Two to four rows, ascending, that no line splits, and of which none can be left out. `overlap`
/// is the gap between the two classes' hulls, which are not apart. Of many, it takes one that is
/// easy to see.
std::vector<Count> witnessRows(const Rows& rows, const HullGap& overlap);

}  // namespace plab
