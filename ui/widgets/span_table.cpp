#include "ui/widgets/span_table.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {

class SpanTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const SpanGrid& grid() const { return grid_; }
    Span spanAt(const QModelIndex& cell) const {
        return grid_.rows.value(cell.row()).value(cell.column());
    }

    void setGrid(SpanGrid next) {
        if (next.rows.size() != grid_.rows.size() || next.heads.size() != grid_.heads.size()) {
            beginResetModel();
            grid_ = std::move(next);
            return endResetModel();
        }
        const SpanGrid before = std::exchange(grid_, std::move(next));
        const QModelIndex last = index(rowCount({}) - 1, columnCount({}) - 1);
        if (before.heads != grid_.heads)
            emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        if (!last.isValid()) return;
        if (before.rowTitles != grid_.rowTitles)
            emit headerDataChanged(Qt::Vertical, 0, last.row());
        emit dataChanged(index(0, 0), last);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(grid_.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(grid_.heads.size());
    }
    QVariant data(const QModelIndex& cell, int role) const override {
        return cell.isValid() && role == Qt::DisplayRole ? spanAt(cell).text : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole) return {};
        return (orientation == Qt::Horizontal ? grid_.heads : grid_.rowTitles).value(section);
    }

private:
    SpanGrid grid_;
};

class SpanTable::Header : public QHeaderView {
public:
    explicit Header(SpanTable& table) : QHeaderView(Qt::Horizontal, &table), table_(table) {}

protected:
    void paintSection(QPainter* painter, const QRect& area, int column) const override {
        painter->setPen(colours().muted);
        table_.paintHead(*painter, area, table_.grid().heads.value(column));
    }
    // The table fixes the height, so the text need not be measured.
    QSize sectionSizeFromContents(int /*column*/) const override { return {1, 1}; }

private:
    SpanTable& table_;
};

class SpanTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(SpanTable& table) : QStyledItemDelegate(&table), table_(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        table_.paintCell(*painter, option.rect, table_.model_->spanAt(cell));
    }

private:
    SpanTable& table_;
};

SpanTable::SpanTable() : model_(new Model(this)) {
    setHorizontalHeader(new Header(*this));
    setModel(model_);
    setItemDelegate(new Delegate(*this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setShowGrid(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    for (QWidget* layer : {viewport(), horizontalHeader()->viewport()})
        layer->setAutoFillBackground(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalHeader()->hide();
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
}

const SpanGrid& SpanTable::grid() const {
    return model_->grid();
}

void SpanTable::setGrid(SpanGrid grid, std::optional<int> chosenRow) {
    model_->setGrid(std::move(grid));
    chosenRow_ = chosenRow;
    // A screen reader announces the current cell.
    setCurrentIndex(chosenRow ? model_->index(*chosenRow, 0) : QModelIndex());
    arrange();
    viewport()->update();
}

void SpanTable::setHeights(int head, int row, int rows) {
    headHeight_ = head;
    leastRowHeight_ = row;
    rowsWithRoom_ = rows;
    horizontalHeader()->setFixedHeight(head);
    limitHeight();
}

QWidget* SpanTable::inCard() {
    auto* card = new Card({this});
    card->body().setSizeConstraint(QLayout::SetMaximumSize);
    return card;
}

void SpanTable::setMostGrowth(double growth) {
    if (std::exchange(mostGrowth_, growth) != growth) limitHeight();
}

void SpanTable::limitHeight() {
    const double growth = theme().presenting ? mostGrowth_ : 1;
    setMinimumHeight(headHeight_ + rowsWithRoom_ * leastRowHeight_);
    setMaximumHeight(headHeight_ + rowsWithRoom_ * qRound(leastRowHeight_ * growth));
    shareHeight();
}

void SpanTable::shareHeight() {
    verticalHeader()->setDefaultSectionSize((height() - headHeight_) / rowsWithRoom_);
    updateGeometries();
    arrange();
}

double SpanTable::scaleFor(double neededWidth) const {
    const double rows = 1.0 * verticalHeader()->defaultSectionSize() / leastRowHeight_;
    return largestScale(rows, [&](double scale) { return scale * neededWidth <= width(); });
}

void SpanTable::setColumnWidths(const std::vector<double>& widths) {
    // The edges are rounded, and not the widths, so that the errors do not add up.
    double left = 0;
    for (int column = 0; column < std::ssize(widths); ++column) {
        setColumnWidth(column, std::max(1, qRound(left + widths[column]) - qRound(left)));
        left += widths[column];
    }
}

QRect SpanTable::rowArea(int row) const {
    return {0, rowViewportPosition(row), viewport()->width(), rowHeight(row)};
}

void SpanTable::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        paintBehindCells(painter);
    }
    QTableView::paintEvent(event);
    if (!hasFocus()) return;
    QPainter painter(viewport());
    painter.setPen(colours().text);
    painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
}

void SpanTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    shareHeight();
}

void SpanTable::mousePressEvent(QMouseEvent* event) {
    if (const int row = rowAt(event->position().toPoint().y()); row >= 0) chooseRow(row);
}

void SpanTable::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const int rows = model_->rowCount({});
    if (step == 0 || rows == 0) return event->ignore();
    chooseRow(std::clamp(chosenRow_.value_or(-1) + step, 0, rows - 1));
}

void SpanTable::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

}  // namespace plab
