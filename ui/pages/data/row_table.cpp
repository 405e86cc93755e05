#include "ui/pages/data/row_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/cell_painter.h"

namespace plab {
namespace {

/// Qt would measure every heading for the header's height, and a picture has hundreds.
class OneLineHeader : public QHeaderView {
public:
    explicit OneLineHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    QSize sizeHint() const override { return sectionSizeFromContents(0); }
};

}  // namespace

RowTable::RowTable(DataEditor& editor) : editor_(editor) {
    setObjectName("rowTable");
    setAccessibleName(tr("The rows, in the order of training"));
    connect(&editor, &DataEditor::rowsReplaced, this, [this] {
        // A change of size moves Qt's selection, which is not the user's doing.
        mirroring_ = true;
    });
    // Nor is the empty selection that comes with a model.
    mirroring_ = true;
    setHorizontalHeader(new OneLineHeader(this));
    setModel(new RowModel(editor, *this));
    setItemDelegate(new CellPainter(this));
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    // With the table's own selection, the header would look at every row each time it paints.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model(), this));
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == classColumn()) activate(cell);
    });
    connect(&editor, &Watched::changed, this, &RowTable::mirrorSelection);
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
    if (!isVisible()) return;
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

    setColumnWidth(RowModel::Number,
                   room({head(RowModel::Number), countText(editor_.rows().size())}));
    setColumnWidth(classColumn(),
                   room({head(classColumn()), words.classSpan(1).text, words.classSpan(-1).text}));
    // Two features share the rest as their names need. More of them scroll sideways.
    const int features = editor_.rows().features();
    // The class then stands next to the row's number, where it is seen without scrolling.
    QHeaderView& header = *horizontalHeader();
    header.moveSection(header.visualIndex(classColumn()), features > 4 ? 1 : classColumn());
    const auto wanted = [&](int feature) { return room({words.feature(feature), "000.00"}); };
    const int rest =
        viewport()->width() - columnWidth(RowModel::Number) - columnWidth(classColumn());
    for (int feature = 0; feature < features; ++feature)
        setColumnWidth(RowModel::X1 + feature,
                       features > 2    ? wanted(feature)
                       : features == 1 ? rest
                                       : rest * wanted(feature) / (wanted(0) + wanted(1)));
}

int RowTable::classColumn() const {
    return static_cast<RowModel*>(model())->classColumn();
}

void RowTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    fitColumns();
}

void RowTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void RowTable::startTyping(Count row) {
    if (!isVisible()) return;
    const QModelIndex cell = model()->index(row, RowModel::X1);
    setFocus();
    setCurrentIndex(cell);
    edit(cell);
}

bool RowTable::edit(const QModelIndex& cell, EditTrigger trigger, QEvent* event) {
    const bool wasOpen = indexWidget(cell) != nullptr;
    const bool editing = QTableView::edit(cell, trigger, event);
    const auto* field = qobject_cast<QLineEdit*>(indexWidget(cell));
    if (field && !wasOpen && cell.column() >= RowModel::X1)
        connect(field, &QLineEdit::textEdited, this, [this, cell](const QString& text) {
            editor_.setTypedCell(parseTyped(text).transform([&](double value) {
                return DataEditor::TypedCell{cell.row(), cell.column() - RowModel::X1, value};
            }));
        });
    return editing;
}

void RowTable::closeEditor(QWidget* field, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(field, hint);
    editor_.setTypedCell({});
    static_cast<RowModel*>(model())->applyTypedPlace();
}

void RowTable::activate(const QModelIndex& cell) {
    if (cell.column() != classColumn()) return edit(cell);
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
            ranges.select(model()->index(row, 0), model()->index(row, classColumn()));
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (mirrored_.empty()) return;
    const QModelIndex first = model()->index(
        mirrored_.front(), currentIndex().isValid() ? currentIndex().column() : RowModel::X1);
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    scrollTo(first);
}

bool RowTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // Elsewhere these keys move the player. While presenting they are the clicker's.
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool moves = press->key() >= Qt::Key_Home && press->key() <= Qt::Key_PageDown;
        if (moves && !theme().presenting && !press->modifiers().testFlag(Qt::AltModifier)) {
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
