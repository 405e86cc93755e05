#include "ui/pages/data/row_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// Paints a cell directly. Through the style sheet, a table of them costs a third of a frame.
class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        if (const QVariant wash = cell.data(Qt::BackgroundRole); wash.isValid())
            painter->fillRect(option.rect, wash.value<QColor>());
        const QRect area = option.rect.adjusted(em(0.35), 0, -em(0.35), 0);
        QString text = cell.data().toString();
        painter->setFont(quickFont(option.font, text));
        painter->setPen(cell.data(Qt::ForegroundRole).value<QColor>());
        if (text.size() * em(0.6) > area.width())
            text = option.fontMetrics.elidedText(text, Qt::ElideRight, area.width());
        painter->drawText(area, cell.data(Qt::TextAlignmentRole).toInt(), text);
        if (option.state & QStyle::State_HasFocus)
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
};

class RowModel : public QAbstractTableModel {
public:
    RowModel(DataEditor& editor, RowTable* table)
        : QAbstractTableModel(table),
          editor_(editor),
          table_(*table),
          count_(editor.rows().size()) {
        connect(&editor, &DataEditor::rowsReplaced, this, [this] { follow(); });
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return count_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return RowTable::Columns; }

    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (cell.column() == RowTable::Class ? Qt::NoItemFlags : Qt::ItemIsEditable);
    }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal) return {};
        if (role == Qt::TextAlignmentRole) return alignment(column);
        if (role != Qt::DisplayRole) return {};
        if (column == RowTable::Number) return RowTable::tr("Row");
        if (column == RowTable::Class) return RowTable::tr("Class");
        const QString name = DataWords(editor_.rows()).feature(column - RowTable::X1);
        // The header's own shortening does not work under a style sheet.
        return table_.fontMetrics().elidedText(name, Qt::ElideRight,
                                               table_.columnWidth(column) - em(0.8));
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (cell.row() >= editor_.rows().size()) return {};
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole: return text(cell);
        case Qt::TextAlignmentRole: return alignment(cell.column());
        case Qt::ForegroundRole: return colour(cell);
        case Qt::BackgroundRole:
            return editor_.isSelected(cell.row()) ? colours().accentWash : QVariant();
        default: return {};
        }
    }

    bool setData(const QModelIndex& cell, const QVariant& typed, int /*role*/) override {
        const auto value = parseTyped(typed.toString());
        if (!value) {
            emit editor_.training().workspace().notice(
                RowTable::tr("Type a number, such as 2.5. The cell keeps its value."));
        } else if (cell.column() == RowTable::Number) {
            // Once the cell's field has closed, since the current row is about to change.
            const Count place = std::llround(std::clamp<double>(*value, 1, count_)) - 1;
            const auto reorder = [this, row = cell.row(), place] {
                editor_.select({row});
                editor_.placeSelection(place);
            };
            QMetaObject::invokeMethod(this, reorder, Qt::QueuedConnection);
        } else {
            editor_.setValue(cell.row(), cell.column() - RowTable::X1, *value);
        }
        return value.has_value();
    }

private:
    static int alignment(int column) {
        return Qt::AlignVCenter | (column == RowTable::Class ? Qt::AlignLeft : Qt::AlignRight);
    }

    QString text(const QModelIndex& cell) const {
        const Dataset& rows = editor_.rows();
        if (cell.column() == RowTable::Number) return QString::number(cell.row() + 1);
        if (cell.column() == RowTable::Class)
            return DataWords(rows).classSpan(rows.label(cell.row())).text;
        // Equal places line the points up, unless they are too many to read.
        return numberText(rows.at(cell.row(), cell.column() - RowTable::X1),
                          std::min(rows.places().value_or(0), 3));
    }

    QColor colour(const QModelIndex& cell) const {
        if (cell.column() == RowTable::Class)
            return colours().ofClass(editor_.rows().label(cell.row()));
        return cell.column() == RowTable::Number ? colours().muted : colours().text;
    }

    /// Only the end grows or shrinks: a reset would lose the scroll position.
    void follow() {
        const auto next = static_cast<int>(editor_.rows().size());
        if (next > count_) {
            beginInsertRows({}, count_, next - 1);
            count_ = next;
            endInsertRows();
        } else if (next < count_) {
            beginRemoveRows({}, next, count_ - 1);
            count_ = next;
            endRemoveRows();
        }
        if (!editor_.isMoving()) emit headerDataChanged(Qt::Horizontal, RowTable::X1, RowTable::X2);
    }

    DataEditor& editor_;
    const RowTable& table_;
    int count_;
};

}  // namespace

RowTable::RowTable(DataEditor& editor) : editor_(editor) {
    setObjectName("rowTable");
    setAccessibleName(tr("The rows, in the order of training"));
    connect(&editor, &DataEditor::rowsReplaced, this, [this] {
        // A change of size moves Qt's selection, which is not the user's doing.
        mirroring_ = true;
        repaintChangedRows();
    });
    // Nor is the empty selection that comes with a model.
    mirroring_ = true;
    setModel(new RowModel(editor, this));
    setItemDelegate(new CellPainter(this));
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {Number, X1, Class})
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    // With the table's own selection, the header would look at every row each time it paints.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model(), this));
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == Class) activate(cell);
    });
    connect(&editor, &DataEditor::changed, this, &RowTable::mirrorSelection);
    connect(&editor, &DataEditor::rowsReplaced, this, &RowTable::fitColumns);
    whenThemed(this, [this] {
        fitColumns();
        verticalHeader()->setMinimumSectionSize(1);
        verticalHeader()->setDefaultSectionSize(em(1.6));
        setMinimumHeight(em(6));
    });
    mirrorSelection();
}

void RowTable::fitColumns() {
    const auto room = [](const QStringList& texts) {
        int widest = 0;
        for (const QString& text : texts)
            widest = std::max(widest, QFontMetrics(textFont()).horizontalAdvance(text));
        return std::min(widest + em(0.9), em(8.5));
    };
    const auto head = [this](int column) {
        return model()->headerData(column, Qt::Horizontal).toString();
    };
    const DataWords words(editor_.rows());

    setColumnWidth(Number, room({head(Number), countText(editor_.rows().size())}));
    setColumnWidth(Class, room({head(Class), words.classSpan(1).text, words.classSpan(-1).text}));
    // The features share the rest as their names need.
    const int first = room({words.feature(0), "000.00"});
    const int rest = viewport()->width() - columnWidth(Number) - columnWidth(Class);
    setColumnWidth(X1, rest * first / (first + room({words.feature(1), "000.00"})));
}

void RowTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void RowTable::repaintChangedRows() {
    // A whole table of text would cost a drag more than the plane does.
    if (!editor_.isMoving() || editor_.selection().size() != 1) return viewport()->update();
    const auto row = static_cast<int>(editor_.selection().front());
    viewport()->update(0, rowViewportPosition(row), width(), rowHeight(row));
}

void RowTable::activate(const QModelIndex& cell) {
    if (cell.column() != Class) return edit(cell);
    if (!editor_.isSelected(cell.row())) editor_.select({cell.row()});
    editor_.relabelSelection();
}

void RowTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (mirroring_) return;
    mirrored_.clear();
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(), last = range.bottom(); row <= last; ++row)
            mirrored_.push_back(row);
    if (!std::ranges::is_sorted(mirrored_)) std::ranges::sort(mirrored_);
    viewport()->update();
    editor_.select(mirrored_);
}

void RowTable::mirrorSelection() {
    mirroring_ = false;
    if (mirrored_ == editor_.selection()) return;
    viewport()->update();
    mirrored_ = editor_.selection();
    const QScopedValueRollback mirroring(mirroring_, true);
    // Qt's selection slows with each range, so a large one is shown by the model's colours alone.
    constexpr std::size_t mostRanges = 300;
    QItemSelection ranges;
    if (mirrored_.size() <= mostRanges)
        for (const Count row : mirrored_)
            ranges.select(model()->index(row, 0), model()->index(row, Columns - 1));
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (mirrored_.empty()) return;
    const QModelIndex first =
        model()->index(mirrored_.front(), currentIndex().isValid() ? currentIndex().column() : X1);
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    scrollTo(first);
}

bool RowTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // Elsewhere these keys move the player.
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool moves = press->key() >= Qt::Key_Home && press->key() <= Qt::Key_PageDown;
        if (moves && !press->modifiers().testFlag(Qt::AltModifier)) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void RowTable::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && state() != EditingState && currentIndex().isValid())
        return activate(currentIndex());
    QTableView::keyPressEvent(event);
    // With Shift, Qt moves the current cell along a selected row without repainting it.
    viewport()->update();
}

}  // namespace plab
