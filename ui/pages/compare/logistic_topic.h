#pragma once

#include "core/comparison/method_results.h"
#include "ui/pages/base/topic.h"
#include "ui/state/page_choices.h"

class QLabel;

namespace plab {

class NumberSlider;
class PickTable;
class PlaneCard;
class ProseView;
class SigmoidChart;

/// Logistic regression: probabilities in place of answers, and a threshold that turns them back.
class LogisticTopic : public AnalysisTopic {
    Q_OBJECT

public:
    LogisticTopic(Training& training, CompareState& state, Analyses& analyses);

private:
    QWidget* sliders();
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void showFit(const LogisticResult& fit);
    void showSuspects(const LogisticResult& fit);
    void pick(std::optional<Count> row);

    CompareState& state_;
    Computation<LogisticQuestion, LogisticResult>& fit_;
    NumberSlider* c_;
    NumberSlider* threshold_;
    PlaneCard* plane_;
    ProseView* summary_;
    SigmoidChart* chart_;
    QLabel* suspectsTitle_;
    PickTable* suspects_;
};

}  // namespace plab
