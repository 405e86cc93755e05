#include "ui/state/train_state.h"

#include <QCoreApplication>

#include "core/decimal.h"

namespace plab {
namespace {

RunPtr trainPinned(const Experiment& experiment, const Progress& progress) {
    return train(experiment, progress);
}

Probe typicalProbe(const Dataset& data) {
    if (data.names().subject == Subject::Listings)
        return Probe::of({.model = 2, .condition = 2, .memory = 1, .year = 2022, .price = 2500});
    Probe probe{std::vector<double>(data.features())};
    for (int feature = 0; feature < data.features() && data.pictureWidth() == 0; ++feature)
        probe.values[feature] = roundToDigits(data.range(feature).middle(), 3);
    return probe;
}

}  // namespace

TrainState::TrainState(Training& training)
    : Choices(training.workspace()), training_(training), pinned_(trainPinned) {
    connect(this, &Watched::changed, this,
            [this] { value().pinned ? pinned_.ask(*value().pinned) : pinned_.suspend(); });
    connect(&pinned_, &Watched::changed, this, &Watched::changed);
    connect(&training, &Training::experimentChanged, this,
            [this, shown = training.experiment().data->names()]() mutable {
                // A probe means nothing on other axes.
                const DataNames& next = training_.experiment().data->names();
                if (value().probe && !hasSameAxes(shown, next)) setProbing(false);
                shown = next;
            });
}

const Probe* TrainState::probe() const {
    const std::optional<Probe>& probe = value().probe;
    return probe && std::ssize(probe->values) == training_.run().data().features() ? &*probe
                                                                                   : nullptr;
}

void TrainState::setProbing(bool probing) {
    look(&TrainChoices::probe,
         probing ? std::optional(typicalProbe(*training_.experiment().data)) : std::nullopt);
}

void TrainState::setPinned(bool pinned) {
    edit(QCoreApplication::translate("TrainState", "change of the pinned run"),
         &TrainChoices::pinned, pinned ? std::optional(training_.experiment()) : std::nullopt);
    // The pinned curve is drawn beside the run's own curve, not beside the wrong rows.
    if (pinned) look(&TrainChoices::chartsWrongRows, false);
}

RunPtr TrainState::pinnedRun() const {
    const RunPtr run = pinned_.answer().value_or(nullptr);
    return run && run->problem().experiment() == value().pinned ? run : nullptr;
}

}  // namespace plab
