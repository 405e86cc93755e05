#include "core/data/test_choice.h"

#include <array>
#include <cassert>
#include <cmath>

#include "core/random.h"

namespace plab {

RowSplit splitRows(const Dataset& data, double share, std::uint64_t seed) {
    assert(share >= 0 && share < 1);
    const double held = std::rint(share * data.size());
    const double heldPositives =
        data.size() > 0 ? std::rint(held * data.positives() / data.size()) : 0;
    std::array wanted{held - heldPositives, heldPositives};
    std::array left{data.size() - data.positives(), data.positives()};
    // Each row is taken with the chance that leaves every choice of rows equally likely.
    Random random(seed, 2);
    RowSplit split;
    for (Count row = 0; row < data.size(); ++row) {
        const int side = data.label(row) > 0;
        const bool taken = random.uniform() * left[side]-- < wanted[side];
        wanted[side] -= taken;
        (taken ? split.test : split.training).push_back(row);
    }
    return split;
}

}  // namespace plab
