#include "ui/state/data_list.h"

#include <algorithm>

#include "ui/state/training.h"

namespace plab {
namespace {

const DataPtr& dataOfEntry(const OwnData& entry) {
    return entry.experiment.data;
}

bool listsData(const DataList::Entries& list, const DataPtr& data) {
    return std::ranges::contains(list, data, dataOfEntry);
}

void appendEntry(DataList::Entries& list, const Experiment& experiment, bool modified) {
    list.push_back({list.empty() ? 1 : list.back().id + 1, experiment, modified});
}

Count rowsLeavingList(const DataList::Entries& before, const DataList::Entries& after) {
    Count rows = 0;
    for (const OwnData& entry : before)
        if (!listsData(after, dataOfEntry(entry)))
            rows += dataOfEntry(entry)->size() * std::max(2, dataOfEntry(entry)->features()) / 2;
    return rows;
}

}  // namespace

DataList::DataList(Training& training)
    : training_(training),
      entries_(
          training.workspace(), {},
          [this] {
              start_ = {};
              emit changed();
          },
          rowsLeavingList),
      shown_(training.experiment().data) {
    entries_.assign(afterShowing(training.experiment(), {}, nullptr));
    training.workspace().setDataList(*this);
    connect(&training, &Training::experimentChanged, this, &DataList::follow);
}

DataList::Entries DataList::entriesOnOffer() const {
    Entries list = entries();
    const auto offer = [&](const Experiment& experiment) {
        if (experiment.data->names().builtIn.empty() && !listsData(list, experiment.data))
            appendEntry(list, experiment, false);
    };
    std::ranges::for_each(sceneData_, offer);
    offer(training_.experiment());
    return list;
}

void DataList::reset(const std::vector<Experiment>& experiments) {
    Entries list;
    for (const Experiment& experiment : experiments)
        if (!isBuiltInOrInScene(experiment.data) && !listsData(list, experiment.data))
            appendEntry(list, experiment, true);
    entries_.assign(list);
}

void DataList::setSceneData(std::vector<Experiment> experiments) {
    const std::vector<Experiment> before = std::exchange(sceneData_, std::move(experiments));
    if (training_.workspace().history().isReplaying()) return;
    Entries list = entries();
    for (const Experiment& experiment : before)
        if (!isBuiltInOrInScene(experiment.data) && !listsData(list, experiment.data))
            appendEntry(list, experiment, true);
    entries_.edit(std::move(list), {});
}

bool DataList::hasUnsavedRows() const {
    return std::ranges::any_of(
        entries(), [this](const OwnData& entry) { return entry.modified && !isSaved(entry); });
}

void DataList::follow() {
    const DataPtr before = std::exchange(shown_, training_.experiment().data);
    UndoHistory& history = training_.workspace().history();
    if (history.isReplaying()) {
        start_ = {};
        return;
    }
    // Each edit of a gesture is applied to the list as it was before the gesture. A drag that
    // returns to where it began then leaves nothing behind.
    const quint64 gesture = history.gestureForEdit();
    GestureStart start =
        start_.gesture == gesture ? start_ : GestureStart{gesture, entries(), before};
    const QSignalBlocker quiet(this);
    entries_.edit(afterShowing(training_.experiment(), start.entries, start.shown), {});
    start_ = std::move(start);
}

DataList::Entries DataList::afterShowing(const Experiment& next, Entries list,
                                         const DataPtr& shownBefore) const {
    if (const auto same = std::ranges::find(list, next.data, dataOfEntry); same != list.end()) {
        same->experiment = next;
        return list;
    }
    if (isBuiltInOrInScene(next.data)) return list;

    const bool isEdit = shownBefore && shownBefore->names().lineage == next.data->names().lineage;
    const Origin* origin = next.data->names().origin.get();
    const bool isChosenAgain =
        shownBefore && origin && origin->replaces == shownBefore->names().lineage;
    if (const auto edited = std::ranges::find(list, shownBefore, dataOfEntry);
        (isEdit || isChosenAgain) && edited != list.end()) {
        *edited = {edited->id, next, isEdit || belongsInFile(*edited)};
        return list;
    }
    // Only the last of the sets that can be read or generated again is kept.
    if (!isEdit) std::erase_if(list, [this](const OwnData& old) { return !belongsInFile(old); });
    appendEntry(list, next, isEdit);
    return list;
}

bool DataList::isBuiltInOrInScene(const DataPtr& data) const {
    return !data->names().builtIn.empty() ||
           std::ranges::contains(sceneData_, data, &Experiment::data);
}

bool DataList::isSaved(const OwnData& entry) const {
    return std::ranges::contains(saved_, dataOfEntry(entry));
}

}  // namespace plab
