#pragma once

#include "ui/pages/compare/entrants.h"
#include "ui/pages/topic.h"
#include "ui/state/compare_state.h"

namespace plab {

class PickTable;
class PlaneCard;
class ProseView;

/// Every method's line on one plane, and one table of how they do.
class LinesTopic : public StudyTopic {
    Q_OBJECT

public:
    LinesTopic(Training& training, CompareState& state);

private:
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void askStudies();
    void showPlane();
    void showTable();
    void showDetail();

    bool isLarge() const;
    /// Null until the method has an answer for the data on show.
    const Entrant* entrant(Method method) const;
    const AnyStudy& studyOf(Method method) const;
    QString nameOf(Method method) const;

    CompareState& state_;
    Study<RunPtr, Perceptrons> perceptrons_{enterPerceptrons};
    Study<RunPtr, PocketEntrant> pocket_{enterPocket};
    Study<LogisticQuestion, LogisticEntrant> logistic_{enterLogistic};
    Study<BestQuestion, Entrant> best_{enterBestLine};
    PlaneCard* plane_;
    PickTable* table_;
    ProseView* detail_;
    ProseView* luck_;
};

}  // namespace plab
