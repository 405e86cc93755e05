#pragma once

#include <functional>
#include <string_view>

#include "core/training/run.h"

namespace plab {

/// Lines times columns: one or two gigabytes.
constexpr Count maxTraceCells = 250'000'000;

/// Throws a Fault if the run's trace would pass that limit. Call it before opening a file.
void requireTraceFits(const Run& run);

/// Writes the run as CSV, one line per visit, in pieces of bounded size:
/// step,epoch,row,z,answer,corrected,w1,w2,…,b, with the weights after the visit.
void writeTrace(const Run& run, const std::function<void(std::string_view)>& write);

}  // namespace plab
