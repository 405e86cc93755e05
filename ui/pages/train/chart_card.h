#pragma once

#include "ui/plots/epoch_chart.h"
#include "ui/state/train_state.h"
#include "ui/widgets/parts.h"

namespace plab {

class Segments;

/// The run epoch by epoch: its corrections or its loss, beside those of a pinned run or of the
/// other set of listings. With test rows, it can show the wrong rows of both kinds instead.
class ChartCard : public Card {
    Q_OBJECT

public:
    explicit ChartCard(TrainState& state);

private:
    void refresh();
    std::vector<Series> runCurves() const;
    std::vector<Series> wrongRowCurves() const;

    TrainState& state_;
    Training& training_;
    QLabel* title_;
    Segments* measures_;
    EpochChart* chart_;
};

}  // namespace plab
