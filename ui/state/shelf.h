#pragma once

#include <vector>

#include "core/training/experiment.h"

namespace plab {

/// The user's own data sets, which stay on offer after they turn to another. It keeps the latest
/// state of each set that exists nowhere else, and the last set that could be read or made again.
class Shelf {
public:
    const std::vector<Experiment>& experiments() const { return experiments_; }

    void note(const Experiment& experiment);
    /// Data that scenes hold. Showing it again must not replace an edit of it.
    void setHeldByScenes(std::vector<DataPtr> held) { held_ = std::move(held); }
    void clear() { experiments_.clear(); }

private:
    std::vector<Experiment> experiments_;
    std::vector<DataPtr> held_;
};

}  // namespace plab
