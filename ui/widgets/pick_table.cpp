#include "ui/widgets/pick_table.h"

#include <QPainter>
#include <numeric>

#include "ui/refresh.h"
#include "ui/theme.h"

namespace plab {
namespace {

void paintElidedSpan(QPainter& painter, const QRect& area, const Span& span, Qt::Alignment side,
                     double scale) {
    painter.setFont(quickFont(textFont(TextSize::Body, span.bold, scale), span.text));
    painter.setPen(span.colour.isValid() ? span.colour : colours().text);
    painter.drawText(area, side | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(span.text, Qt::ElideRight, area.width()));
}

}  // namespace

PickTable::PickTable(const char* name, const QString& accessibleName, int rows, bool titled)
    : titled_(titled) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    whenThemed(this,
               [this, rows] { setHeights(em(titled_ ? 2.6 : 1.5), em(titled_ ? 3 : 1.5), rows); });
}

void PickTable::setRows(const QStringList& heads, const QList<Row>& rows,
                        std::optional<int> picked) {
    heads_ = heads;
    rows_ = rows;
    SpanGrid grid{.heads = heads};
    for (const Row& row : rows) {
        grid.rows << row.cells;
        if (titled_) grid.rowTitles << row.title.text + ", " + row.aside.text;
    }
    setGrid(std::move(grid), picked);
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

double PickTable::textScale() const {
    return std::max(1.0, scaleFor(em(22)));
}

void PickTable::arrange() {
    const QFontMetrics ordinary(textFont());
    const QFontMetrics bold(quickFont(textFont(TextSize::Body, true, textScale()), {}));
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
    std::vector<double> widths;
    widths.reserve(needs.size());
    for (const int need : needs) widths.push_back(need + spare / needs.size());
    setColumnWidths(widths);
}

void PickTable::paintHead(QPainter& painter, const QRect& area, const QString& text) const {
    painter.setFont(textFont(TextSize::Small));
    // A head breaks before it would touch its neighbour.
    const QRect room = area.adjusted(titled_ ? em(0.6) : 0, 0, 0, -em(0.15));
    QStringList words = titled_ ? text.split(' ') : QStringList(text);
    for (QString& word : words)
        word = painter.fontMetrics().elidedText(word, Qt::ElideRight, area.width() - em(0.2));
    painter.drawText(room, Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap | Qt::TextDontClip,
                     words.join(' '));
}

void PickTable::paintBehindCells(QPainter& painter) {
    for (int index = 0; index < rows_.size(); ++index) {
        const QRect area = rowArea(index);
        if (index == chosenRow()) {
            painter.fillRect(area, colours().accentWash);
            painter.fillRect(QRect(area.topLeft(), QSize(em(0.2), area.height())),
                             colours().accent);
        }
        painter.fillRect(QRect(area.topLeft(), QSize(area.width(), 1)), colours().border);
        if (titled_) paintTitle(painter, rows_[index], area);
    }
}

void PickTable::paintTitle(QPainter& painter, const Row& row, const QRect& area) const {
    QRect top(em(0.5), area.center().y() - em(1.35 * textScale()), area.width() - em(0.9),
              em(1.35 * textScale()));
    if (row.sample) {
        painter.setPen(*row.sample);
        painter.drawLine(top.left(), top.center().y(), top.left() + em(2), top.center().y());
    }
    top.setLeft(top.left() + em(2.4));
    paintElidedSpan(painter, top, row.title, Qt::AlignLeft, textScale());
    top.setLeft(top.left() + painter.fontMetrics().horizontalAdvance(row.title.text) + em(0.4));
    paintElidedSpan(painter, top, row.aside, Qt::AlignRight, 1);
}

void PickTable::paintCell(QPainter& painter, QRect area, const Span& cell) const {
    if (titled_) area = {area.left(), area.center().y(), area.width(), em(1.5 * textScale())};
    paintElidedSpan(painter, area, cell, Qt::AlignRight, textScale());
}

}  // namespace plab
