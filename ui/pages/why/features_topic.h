#pragma once

#include "core/comparison/feature_trial.h"
#include "ui/pages/base/topic.h"
#include "ui/state/page_choices.h"
#include "ui/text/prose.h"

namespace plab {

class PlaneCard;
class ProseView;
class Segments;

/// The experiment's feature map: the straight line among the mapped features, beside its curve on
/// the original plane.
class FeaturesTopic : public AnalysisTopic {
    Q_OBJECT

public:
    FeaturesTopic(Training& training, WhyState& state, Analyses& analyses);

private:
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void showPlanes(const FeatureTrial& trial);
    /// The experiment, with a lesson's preview in place of its map if there is one.
    Experiment shownExperiment() const;
    void chooseMap(FeatureMap map);
    static Prose mapWords(const FeatureTrial& trial);
    static Prose resultWords(const FeatureTrial& trial);

    WhyState& state_;
    Computation<Experiment, FeatureTrial>& trial_;
    Segments* maps_;
    QWidget* usePreview_;
    PlaneCard* featurePlane_;
    PlaneCard* originalPlane_;
    ProseView* mapWords_;
    ProseView* result_;
};

}  // namespace plab
