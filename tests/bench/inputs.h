#pragma once

#include <cstdint>
#include <string>

#include "core/data/dataset.h"

namespace plab {

/// From PLAB_BENCH_SEED. The comparison picks a fresh one each time, so nothing can be tuned to it.
std::uint64_t benchSeed();

/// A million generated listings, in random order.
DataPtr millionListings();
/// A million listings priced up to their reference, which a line separates.
DataPtr millionSeparableListings();
/// 10,000 rows of 60 features, with one label in twenty flipped.
DataPtr wideRows();

/// Writes the columns and then the labels as doubles to `name` in PLAB_BENCH_FOLDER, for the peers.
void shareWithPeers(const std::string& name, const Dataset& data);

}  // namespace plab
