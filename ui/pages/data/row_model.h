#pragma once

#include <QAbstractTableModel>
#include <optional>

#include "ui/state/data_editor.h"

class QTableView;

namespace plab {

/// The editor's rows as a table. Setting a row's number moves the row to that place.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The other features follow the first, and the class comes last.
    enum Column { Number, X1 };
    int classColumn() const { return X1 + rows_->features(); }

    /// The table owns the model, and its column widths decide how the features' names are
    /// shortened.
    RowModel(DataEditor& editor, QTableView& table);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    bool setData(const QModelIndex& cell, const QVariant& typed, int role) override;

    /// Moves the row whose number was set. This waits until the cell's field has closed, because
    /// the move changes the current row.
    void applyTypedPlace();

private:
    struct TypedPlace {
        Count row = 0;
        Count place = 0;
    };

    int columnAlignment(int column) const;
    QString text(const QModelIndex& cell) const;
    QColor colour(const QModelIndex& cell) const;
    void follow();

    DataEditor& editor_;
    const QTableView& table_;
    DataPtr rows_;
    std::optional<TypedPlace> typedPlace_;
};

}  // namespace plab
