#pragma once

#include "core/analysis/plane.h"

namespace plab {

/// All the rows at one place. The smaller class there is wrong under the best line whatever
/// happens, so only the surplus of the larger one matters.
struct Pile {
    Site site;
    /// Rows of class +1 less rows of class −1. Never 0.
    Count surplus = 0;
};

/// Turns lines about one pile after another, and keeps the split that loses the least surplus.
/// A best line can be slid until it touches a pile of either class that it answers rightly, so the
/// piles of one class are all the pivots that an exhaustive search needs.
class LineSearch {
public:
    /// Only splits that lose less than `toBeat` are kept.
    LineSearch(const std::vector<Pile>& piles, Count toBeat, const Progress& progress);

    void turnAbout(Count pivot);

    Count lost() const { return fewestLost_; }
    /// The piles that the kept split answers rightly. Empty if none was kept.
    const std::vector<Count>& rightPiles() const { return rightPiles_; }

private:
    struct Bucket {
        Count gains = 0;
        Count losses = 0;
    };

    bool mayImprove(Count pivot);

    const std::vector<Pile>& piles_;
    const Progress& progress_;
    Count fewestLost_;
    Count total_ = 0;
    PlanePoint stretch_;
    std::vector<Bucket> buckets_;
    std::vector<Count> rightPiles_;
};

}  // namespace plab
