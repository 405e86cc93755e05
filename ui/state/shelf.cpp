#include "ui/state/shelf.h"

#include <algorithm>

namespace plab {

void Shelf::note(const Experiment& experiment) {
    const DataPtr& data = experiment.data;
    const DataPtr latest = inHand_.lock();
    const auto inHand = latest && latest->names().origin == data->names().origin
                            ? std::ranges::find(experiments_, latest, &Experiment::data)
                            : experiments_.end();
    if (isOriginal(data)) {
        // Every edit of it has been undone.
        if (inHand != experiments_.end() && latest != data && !setAside_.contains(latest))
            experiments_.erase(inHand);
        return;
    }
    inHand_ = data;
    auto same = std::ranges::find(experiments_, data, &Experiment::data);
    if (same == experiments_.end()) same = inHand;
    // In place, so that the list does not reorder itself under the user.
    if (same != experiments_.end()) {
        *same = experiment;
        return;
    }
    if (!data->names().onlyCopy)
        std::erase_if(experiments_,
                      [](const Experiment& kept) { return !kept.data->names().onlyCopy; });
    experiments_.push_back(experiment);
}

bool Shelf::isOriginal(const DataPtr& data) const {
    return !data->names().builtIn.empty() || std::ranges::count(held_, data, &Experiment::data) > 0;
}

void Shelf::setHeldByScenes(std::vector<Experiment> held) {
    for (const Experiment& before : std::exchange(held_, std::move(held))) {
        if (!before.data->names().onlyCopy || isOriginal(before.data) ||
            std::ranges::count(experiments_, before.data, &Experiment::data) > 0)
            continue;
        experiments_.push_back(before);
        emit changed();
    }
}

void Shelf::clear() {
    held_.clear();
    experiments_.clear();
    setAside_.clear();
    emit changed();
}

void Shelf::turnTo(const DataPtr& data) {
    if (isOriginal(data)) setAside_.insert(std::exchange(inHand_, {}));
}

}  // namespace plab
