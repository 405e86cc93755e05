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
/// `noise` is the share of labels that are turned over.
DataPtr wideRows(int features, Count rows, double noise, bool shortDecimals);
/// 12,000 letters of 28 × 28 pixels, in shades up to 255.
DataPtr manyPictures();

/// Writes the columns and then the labels as doubles to `name` in PLAB_BENCH_FOLDER, for the peers.
void shareWithPeers(const std::string& name, const Dataset& data);

}  // namespace plab
