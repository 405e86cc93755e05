#pragma once

#include "ui/pages/compare/entrants.h"
#include "ui/pages/topic.h"
#include "ui/state/compare_state.h"

class QLabel;

namespace plab {

class NumberSlider;
class PickTable;
class PlaneCard;
class ProseView;
class SigmoidChart;

/// Logistic regression: probabilities in place of answers, and a threshold that turns them back.
class LogisticTopic : public StudyTopic {
    Q_OBJECT

public:
    LogisticTopic(Training& training, CompareState& state);

private:
    QWidget* sliders();
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void showFit(const LogisticEntrant& fit);
    void showSuspects(const LogisticEntrant& fit);
    void pick(std::optional<Count> row);

    CompareState& state_;
    Study<LogisticQuestion, LogisticEntrant> fit_{enterLogistic};
    NumberSlider* c_;
    NumberSlider* threshold_;
    PlaneCard* plane_;
    ProseView* summary_;
    SigmoidChart* chart_;
    QLabel* suspectsTitle_;
    PickTable* suspects_;
};

}  // namespace plab
