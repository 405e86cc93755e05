#pragma once

#include <functional>
#include <string_view>

#include "core/training/run.h"

namespace plab {

/// Writes the run as CSV, one line per visit, in pieces of bounded size:
/// step,epoch,row,z,answer,corrected,w1,w2,…,b, with the weights after the visit.
void writeTrace(const Run& run, const std::function<void(std::string_view)>& write);

}  // namespace plab
