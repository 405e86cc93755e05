#pragma once

#include <QAbstractTableModel>

#include "core/training/step_table.h"

namespace plab {

/// The steps of a run as a table. It works out only the lines that a view asks for.
class StepModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Of a longer table it has only the last lines, since a view keeps a record for each.
    static constexpr Count mostLines = 10'000;

    using QAbstractTableModel::QAbstractTableModel;

    /// The run's first lines of that kind. Returns whether anything changed.
    bool show(const RunPtr& run, StepLines which, Count lines);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& cell, int role) const override;

private:
    /// The features whose x and w have columns: all of a few, and none of many.
    int shownFeatures() const;
    const StepLine& lineAt(int row) const;
    QStringList heads() const;
    QStringList cells(const StepLine& line) const;

    RunPtr run_;
    StepLines which_ = StepLines::Corrections;
    Count lines_ = 0;
    /// A block of neighbouring lines, and the number of its first.
    mutable std::vector<StepLine> block_;
    mutable Count blockStart_ = 0;
};

}  // namespace plab
