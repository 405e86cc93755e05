#pragma once

#include <set>
#include <vector>

#include "core/training/experiment.h"
#include "ui/state/watched.h"

namespace plab {

/// The user's own data sets, which stay on offer after they turn to another. It keeps the latest
/// state of each set that exists nowhere else, and the last set that could be read or made again.
/// `changed` is sent only for a change that comes without one of the experiment.
class Shelf : public Watched {
public:
    const std::vector<Experiment>& experiments() const { return experiments_; }

    /// An edit of the set in hand, or the undoing of one, takes that set's place.
    void note(const Experiment& experiment);
    /// The user goes to that data, and not by undoing. If it is an original, the next edit of it
    /// starts a new set.
    void turnTo(const DataPtr& data);
    /// What scenes hold. Showing it again must not replace an edit of it. Own data that the last of
    /// its
    /// scenes lets go of is kept here.
    void setHeldByScenes(std::vector<Experiment> held);
    void clear();

private:
    bool isOriginal(const DataPtr& data) const;
    std::vector<Experiment> experiments_;
    std::vector<Experiment> held_;
    std::weak_ptr<const Dataset> inHand_;
    std::set<std::weak_ptr<const Dataset>, std::owner_less<>> setAside_;
};

}  // namespace plab
