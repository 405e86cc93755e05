#pragma once

#include "core/comparison/method_results.h"
#include "ui/pages/base/topic.h"
#include "ui/state/page_choices.h"

namespace plab {

class PickTable;
class PlaneCard;
class ProseView;

/// Every method's line on one plane, and one table of how they do.
class LinesTopic : public AnalysisTopic {
    Q_OBJECT

public:
    LinesTopic(Training& training, CompareState& state, Analyses& analyses);

private:
    void refresh() override;
    void showRowsOnly(const Prose& why) override;
    void askComputations();
    void showPlane();
    void showTable();
    void showDetail();

    bool isLarge() const;
    /// As the neuron sees them. Null if there are none.
    const DataPtr& testRows() const { return training().run().problem().mapped()->test().inputs; }
    /// Null until the method has an answer for the data on show.
    const MethodResult* result(Method method) const;
    const AnyComputation& computationOf(Method method) const;
    QString nameOf(Method method) const;

    CompareState& state_;
    Computation<RunPtr, Perceptrons>& perceptrons_;
    Computation<RunPtr, PocketResult>& pocket_;
    Computation<LogisticQuestion, LogisticResult>& logistic_;
    Computation<BestQuestion, MethodResult>& best_;
    PlaneCard* plane_;
    PickTable* table_;
    ProseView* detail_;
    ProseView* scikitNote_;
};

}  // namespace plab
