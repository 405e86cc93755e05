#pragma once

#include "core/data/listings.h"

namespace plab {

/// Why an honest listing asks for more than any bait does.
enum class Oddity { None, CollectorsItem, Typo };

inline Oddity oddityOf(const Listing& listing) {
    // The dearest baits ask for under four times the typical price.
    if (listing.bait || listing.price < 5 * listing.typicalPrice()) return Oddity::None;
    const bool oldButUnused = listing.condition == 0 && marketYear - listing.year >= 7;
    return oldButUnused ? Oddity::CollectorsItem : Oddity::Typo;
}

}  // namespace plab
