#pragma once

#include "core/data/listings.h"
#include "core/training/step_table.h"
#include "ui/state/choices.h"
#include "ui/state/training.h"

namespace plab {

constexpr double dearestProbePrice = 1e9;

/// A new row that the neuron is asked about. It never joins the data.
struct Probe {
    /// In the original units. For pictures, these are the pixels that the user drew.
    std::vector<double> values;
    /// Set if the values were worked out from a listing's details.
    std::optional<Listing> listing;

    static Probe of(const Listing& listing) {
        const LabelledPoint point = toPoint(listing);
        return {{point.x, point.y}, listing};
    }
    bool operator==(const Probe&) const = default;
};

struct TrainChoices {
    /// Both sets of listings are shown at once. It has no effect on other data.
    bool sideBySide = false;
    std::optional<Probe> probe;
    /// An earlier experiment, whose last line and curve stay on show.
    std::optional<Experiment> pinned;
    /// What the table of steps lists, while it is shown.
    std::optional<StepLines> stepTable;
    /// With test rows, the chart shows wrong rows in place of corrections.
    bool chartsWrongRows = true;

    bool operator==(const TrainChoices&) const = default;
};

/// The Train page's choices, and the pinned run that follows from them.
class TrainState : public Choices<TrainChoices> {
public:
    explicit TrainState(Training& training);

    Training& training() const { return training_; }

    /// Null unless there is one, and it has the features of the run on show.
    const Probe* probe() const;
    /// Starts with a typical listing, a blank picture, or the middle of the rows.
    void setProbing(bool probing);

    void setPinned(bool pinned);
    /// Null until the pinned experiment has been trained.
    RunPtr pinnedRun() const;

private:
    Training& training_;
    Computation<Experiment, RunPtr> pinned_;
};

}  // namespace plab
