#pragma once

#include "ui/pages/topic.h"
#include "ui/pages/why/feature_trial.h"
#include "ui/state/why_state.h"
#include "ui/text/prose.h"

namespace plab {

class PlaneCard;
class ProseView;
class Segments;

/// One neuron on mapped features: its straight line there, beside its curve on the original plane.
class FeaturesTopic : public StudyTopic {
    Q_OBJECT

public:
    FeaturesTopic(Training& training, WhyState& state);

private:
    void refresh() override;
    void showPlanes(const FeatureTrial& trial);
    static QString axisTitle(const FeatureTrial& trial, int feature);
    static Prose mapWords(const FeatureTrial& trial);
    static Prose resultWords(const FeatureTrial& trial);

    WhyState& state_;
    Study<FeatureQuestion, FeatureTrial> trial_;
    Segments* maps_;
    PlaneCard* featurePlane_;
    PlaneCard* originalPlane_;
    ProseView* mapWords_;
    ProseView* result_;
};

}  // namespace plab
