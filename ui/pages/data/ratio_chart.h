#pragma once

#include <array>
#include <limits>

#include "ui/plots/plot.h"

namespace plab {

/// Every listing at its price ÷ reference price, each class in a lane of its own. A gap between the
/// classes here is a line through the origin on the plane.
class RatioChart : public Plot {
    Q_OBJECT

public:
    RatioChart();

    /// For data with two features: the price and the reference price.
    void setRows(const DataPtr& rows);
    /// What the chart says of the groups of rows, in order from the left.
    QStringList labels() const;

protected:
    void arrange() override;
    void paintStill(QPainter& painter) override;

private:
    /// The honest rows, or the baits on one side of their reference price.
    struct Group {
        int label = 1;
        Count rows = 0;
        Interval ratios{std::numeric_limits<double>::infinity(), 0};
    };

    double ratioOf(Count row) const { return rows_->at(row, 0) / rows_->at(row, 1); }
    bool hasRatio(Count row) const { return rows_->at(row, 0) >= 0 && rows_->at(row, 1) > 0; }
    QString labelOf(int group) const;

    DataPtr rows_;
    /// Cheap baits, honest rows, dear baits.
    std::array<Group, 3> groups_;
};

}  // namespace plab
