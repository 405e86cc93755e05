#include "ui/state/shelf.h"

#include <algorithm>

namespace plab {

void Shelf::note(const Experiment& experiment) {
    const DataPtr& data = experiment.data;
    if (!data->names().builtIn.empty() || std::ranges::count(held_, data) > 0) return;
    auto same = std::ranges::find(experiments_, data, &Experiment::data);
    if (const DataPtr latest = inHand_.lock();
        same == experiments_.end() && latest && latest->names().origin == data->names().origin)
        same = std::ranges::find(experiments_, latest, &Experiment::data);
    inHand_ = data;
    // In place, so that the list does not reorder itself under the user.
    if (same != experiments_.end()) {
        *same = experiment;
        return;
    }
    if (!data->names().onlyCopy)
        std::erase_if(experiments_,
                      [](const Experiment& kept) { return !kept.data->names().onlyCopy; });
    experiments_.push_back(experiment);
    emit changed();
}

void Shelf::clear() {
    experiments_.clear();
    emit changed();
}

void Shelf::turnTo(const DataPtr& data) {
    if (!data->names().builtIn.empty() || std::ranges::count(held_, data) > 0) inHand_.reset();
}

}  // namespace plab
