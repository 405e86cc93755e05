#pragma once

#include <QCoreApplication>

#include "core/data/listings.h"
#include "ui/text/prose.h"

namespace plab {

/// Where the lesson's listings and their two features come from.
class ListingWords {
    Q_DECLARE_TR_FUNCTIONS(ListingWords)

public:
    /// The way from the raw table to the two data sets.
    static Prose cleaning();
    static Prose referencePrice(const Listing& listing);
};

}  // namespace plab
