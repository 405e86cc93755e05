#include "ui/state/shelf.h"

#include <algorithm>

namespace plab {

void Shelf::note(const Experiment& experiment) {
    const DataNames& names = experiment.data->names();
    if (!names.builtIn.empty() || std::ranges::count(held_, experiment.data) > 0) return;
    // In place, so that the list does not reorder itself under the user.
    const auto same = std::ranges::find(experiments_, names.origin, [](const Experiment& kept) {
        return kept.data->names().origin;
    });
    if (same != experiments_.end()) {
        *same = experiment;
        return;
    }
    if (!names.onlyCopy)
        std::erase_if(experiments_,
                      [](const Experiment& kept) { return !kept.data->names().onlyCopy; });
    experiments_.push_back(experiment);
}

}  // namespace plab
