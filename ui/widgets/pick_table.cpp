#include "ui/widgets/pick_table.h"

#include <QMouseEvent>
#include <QPainter>
#include <numeric>

#include "ui/theme.h"

namespace plab {
namespace {

void paintCell(QPainter& painter, const QRect& area, const Span& span, Qt::Alignment side) {
    painter.setFont(quickFont(textFont(1, span.bold), span.text));
    painter.setPen(span.colour.isValid() ? span.colour : colours().text);
    painter.drawText(area, side | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(span.text, Qt::ElideRight, area.width()));
}

}  // namespace

PickTable::PickTable(const char* name, const QString& accessibleName, int rows, bool titled)
    : titled_(titled) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    whenThemed(this, [this, rows] { setFixedHeight(rowRect(rows).top()); });
}

void PickTable::setRows(const QStringList& heads, const QList<Row>& rows,
                        std::optional<int> picked) {
    heads_ = heads;
    rows_ = rows;
    picked_ = picked;
    setAccessibleDescription(text());
    update();
}

QString PickTable::text() const {
    QStringList lines{(titled_ ? "\t" : "") + heads_.join('\t')};
    for (const Row& row : rows_) {
        QStringList cells;
        for (const Span& cell : row.cells) cells << cell.text;
        if (titled_) cells = QStringList{row.title.text} + cells + QStringList{row.aside.text};
        lines << cells.join('\t');
    }
    return lines.join('\n');
}

QRect PickTable::rowRect(int row) const {
    const int height = em(titled_ ? 3 : 1.5);
    return {0, em(titled_ ? 2.6 : 1.5) + row * height, width(), height};
}

void PickTable::measureColumns() {
    const QFontMetrics ordinary(textFont());
    const QFontMetrics bold(quickFont(textFont(1, true), {}));
    // Each column gets the room that its widest word needs, and an equal share of what is left.
    std::vector<int> needs;
    for (int column = 0; column < heads_.size(); ++column) {
        int& need = needs.emplace_back(0);
        for (const QString& word :
             titled_ ? heads_[column].split(' ') : QStringList(heads_[column]))
            need = std::max(need, ordinary.horizontalAdvance(word));
        for (const Row& row : rows_)
            if (column < row.cells.size())
                need = std::max(need, bold.horizontalAdvance(row.cells[column].text));
    }
    const double spare = width() - em(0.4) - std::reduce(needs.begin(), needs.end());
    edges_ = {0};
    for (const int need : needs) edges_.push_back(edges_.back() + need + spare / needs.size());
}

QRect PickTable::cellRect(const QRect& line, int column) const {
    return {QPoint(qRound(edges_[column]), line.top()),
            QPoint(qRound(edges_[column + 1]), line.bottom())};
}

void PickTable::paintEvent(QPaintEvent* /*event*/) {
    measureColumns();
    QPainter painter(this);
    const QRect head(0, 0, width(), rowRect(0).top() - em(0.15));
    painter.setFont(textFont(0.95));
    painter.setPen(colours().muted);
    for (int column = 0; column < heads_.size(); ++column) {
        // A head breaks before it would touch its neighbour.
        const QRect area = cellRect(head, column).adjusted(titled_ ? em(0.6) : 0, 0, 0, 0);
        painter.drawText(
            area, Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap | Qt::TextDontClip,
            titled_
                ? heads_[column]
                : painter.fontMetrics().elidedText(heads_[column], Qt::ElideRight, area.width()));
    }
    for (int index = 0; index < rows_.size(); ++index) {
        const QRect area = rowRect(index);
        if (index == picked_) {
            painter.fillRect(area, colours().accentWash);
            painter.fillRect(QRect(area.topLeft(), QSize(em(0.2), area.height())),
                             colours().accent);
        }
        painter.fillRect(QRect(area.topLeft(), QSize(area.width(), 1)), colours().border);
        paintRow(painter, rows_[index], area);
    }
    painter.setPen(colours().text);
    if (hasFocus()) painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void PickTable::paintRow(QPainter& painter, const Row& row, QRect area) const {
    if (titled_) {
        QRect top(em(0.5), area.top() + em(0.15), area.width() - em(0.9), em(1.35));
        if (row.sample) {
            painter.setPen(*row.sample);
            painter.drawLine(top.left(), top.center().y(), top.left() + em(2), top.center().y());
        }
        top.setLeft(top.left() + em(2.4));
        paintCell(painter, top, row.title, Qt::AlignLeft);
        top.setLeft(top.left() + painter.fontMetrics().horizontalAdvance(row.title.text) + em(0.4));
        paintCell(painter, top, row.aside, Qt::AlignRight);
        area.setTop(top.bottom());
    }
    for (int column = 0; column < row.cells.size(); ++column)
        paintCell(painter, cellRect(area, column), row.cells[column], Qt::AlignRight);
}

void PickTable::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; index < rows_.size(); ++index)
        if (rowRect(index).contains(event->pos())) emit picked(index);
}

void PickTable::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0 || rows_.isEmpty()) return QWidget::keyPressEvent(event);
    emit picked(std::clamp(picked_.value_or(-1) + step, 0, static_cast<int>(rows_.size()) - 1));
}

}  // namespace plab
