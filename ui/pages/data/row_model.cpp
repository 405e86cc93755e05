#include "ui/pages/data/row_model.h"

#include <QTableView>
#include <cmath>

#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// Equal places line the decimal points up, unless they are too many to read.
int placesShown(const Dataset& rows) {
    return std::min(rows.places().value_or(0), 3);
}

}  // namespace

RowModel::RowModel(DataEditor& editor, QTableView& table)
    : QAbstractTableModel(&table),
      editor_(editor),
      table_(table),
      rows_(editor.training().experiment().data) {
    connect(&editor, &DataEditor::rowsReplaced, this, &RowModel::follow);
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_->size());
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : classColumn() + 1;
}

Qt::ItemFlags RowModel::flags(const QModelIndex& cell) const {
    const bool editable = cell.isValid() && cell.column() != classColumn();
    return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsEditable, editable);
}

QVariant RowModel::headerData(int column, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::TextAlignmentRole) return columnAlignment(column);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole) return {};
    if (column == Number) return tr("Row");
    if (column == classColumn()) return tr("Class");
    const QString name = DataWords(*rows_).feature(column - X1);
    if (role == Qt::AccessibleTextRole) return name;
    return table_.fontMetrics().elidedText(name, Qt::ElideRight,
                                           table_.columnWidth(column) - em(0.8));
}

QVariant RowModel::data(const QModelIndex& cell, int role) const {
    if (!cell.isValid() || cell.row() >= rows_->size()) return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return text(cell);
    case Qt::TextAlignmentRole: return columnAlignment(cell.column());
    case Qt::ForegroundRole: return colour(cell);
    case Qt::BackgroundRole:
        return editor_.isSelected(cell.row()) ? colours().accentWash : QVariant();
    default: return {};
    }
}

bool RowModel::setData(const QModelIndex& cell, const QVariant& typed, int role) {
    if (role != Qt::EditRole || !flags(cell).testFlag(Qt::ItemIsEditable)) return false;
    const auto value = parseTyped(typed.toString());
    if (!value) {
        emit editor_.training().workspace().notice(
            tr("Type a number, such as 2.5. The cell keeps its value."));
    } else if (cell.column() == Number) {
        typedPlace_ = {cell.row(), std::llround(std::clamp<double>(*value, 1, rows_->size())) - 1};
    } else {
        editor_.setCellValue(cell.row(), cell.column() - X1, *value);
    }
    return value.has_value();
}

void RowModel::applyTypedPlace() {
    const auto typed = std::exchange(typedPlace_, std::nullopt);
    if (!typed) return;
    editor_.select({typed->row});
    editor_.placeSelection(typed->place);
}

int RowModel::columnAlignment(int column) const {
    return Qt::AlignVCenter | (column == classColumn() ? Qt::AlignLeft : Qt::AlignRight);
}

QString RowModel::text(const QModelIndex& cell) const {
    if (cell.column() == Number) return QString::number(cell.row() + 1);
    if (cell.column() == classColumn())
        return DataWords(*rows_).classSpan(rows_->label(cell.row())).text;
    return numberText(rows_->at(cell.row(), cell.column() - X1), placesShown(*rows_));
}

QColor RowModel::colour(const QModelIndex& cell) const {
    if (cell.column() == classColumn()) return colours().ofClass(rows_->label(cell.row()));
    return cell.column() == Number ? colours().muted : colours().text;
}

void RowModel::follow() {
    const DataPtr next = editor_.training().experiment().data;
    if (next->features() != rows_->features()) {
        beginResetModel();
        rows_ = next;
        return endResetModel();
    }
    const bool samePlaces = placesShown(*next) == placesShown(*rows_);
    const auto before = static_cast<int>(rows_->size());
    const auto after = static_cast<int>(next->size());
    // Only the end grows or shrinks, because a reset would lose the scroll position.
    if (after > before) beginInsertRows({}, before, after - 1);
    if (after < before) beginRemoveRows({}, after, before - 1);
    rows_ = next;
    if (after > before) endInsertRows();
    if (after < before) endRemoveRows();

    // Repainting a whole table of text would cost a drag more than the plane does.
    const std::vector<Count>& moved = editor_.selection();
    if (editor_.isMoving() && !moved.empty() && samePlaces) {
        emit dataChanged(index(moved.front(), X1), index(moved.back(), classColumn() - 1));
        return;
    }
    if (after > 0) emit dataChanged(index(0, 0), index(after - 1, classColumn()));
    emit headerDataChanged(Qt::Horizontal, X1, classColumn() - 1);
}

}  // namespace plab
