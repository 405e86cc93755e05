#pragma once

#include "core/analysis/start_map.h"
#include "ui/pages/base/topic.h"
#include "ui/state/page_choices.h"

namespace plab {

class PlaneView;
class ProseView;
class StartMapView;

/// Training as a walk among weights, over a map of what every other start would give.
class WeightTopic : public AnalysisTopic {
    Q_OBJECT

public:
    WeightTopic(Training& training, WhyState& state, Analyses& analyses);

private:
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void showMoment();
    void showMapWords();
    void startFrom(PlanePoint start);

    Computation<Experiment, StartMapPtr>& map_;
    StartMapView* view_;
    PlaneView* plane_;
    ProseView* mapWords_;
    ProseView* pathWords_;
};

}  // namespace plab
