#pragma once

#include "ui/state/train_state.h"
#include "ui/widgets/parts.h"

class QTableView;

namespace plab {

class Segments;
class StepModel;

/// The steps up to the playhead as one table, to read, copy or export.
class StepTableCard : public Card {
    Q_OBJECT

public:
    explicit StepTableCard(TrainState& state);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void refresh();
    StepLines which() const { return state_.value().stepTable.value_or(StepLines::Corrections); }
    Count lines() const;
    void copy();
    void exportCsv();

    TrainState& state_;
    Training& training_;
    QLabel* title_;
    Segments* kinds_;
    StepModel* model_;
    QTableView* table_;
    Job writing_;
};

}  // namespace plab
