#include "ui/widgets/truth_table_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

constexpr double tableTextSize = 1.1;

Span outputCell(bool output) {
    return strong(output ? "▲ 1" : "● 0", colours().ofClass(output ? 1 : -1));
}

}  // namespace

TruthTableView::TruthTableView(const QString& name, bool editable) {
    setObjectName(name);
    setAccessibleName(tr("Truth table"));
    setCursor(Qt::PointingHandCursor);
    for (int row = 0; editable && row < 4; ++row) {
        const QString tip =
            tr("Switch the wanted output for x₁ = %1, x₂ = %2").arg(row / 2).arg(row % 2);
        buttons_.push_back(
            withLook("fold", button("", {}, tip, [this, row] { emit wantedClicked(row); })));
        buttons_.back()->setObjectName(name + QString::number(row));
        buttons_.back()->setParent(this);
        buttons_.back()->setStyleSheet("QPushButton { min-height: 0; padding: 0; }");
    }
    whenThemed(this, [this] { setFixedHeight(5 * em(1.8)); });
}

void TruthTableView::setTable(const std::vector<Column>& working, const TruthTable& outputs,
                              const TruthTable& wanted, int currentRow) {
    columns_ = {{"x₁"}, {"x₂"}};
    columns_.insert(columns_.end(), working.begin(), working.end());
    columns_.insert(columns_.end(), {{tr("Output")}, {tr("Wanted")}, {}});
    for (int row = 0; row < 4; ++row) {
        columns_[0].cells[row] = plain(QString::number(row / 2));
        columns_[1].cells[row] = plain(QString::number(row % 2));
        columns_.end()[-3].cells[row] = outputCell(outputs[row]);
        columns_.end()[-2].cells[row] = outputCell(wanted[row]);
        columns_.back().cells[row] =
            outputs[row] == wanted[row] ? muted("✓") : strong("✗", colours().warning);
    }
    currentRow_ = currentRow;
    setAccessibleDescription(text());
    arrange();
    update();
}

QString TruthTableView::text() const {
    QStringList lines;
    for (int row = -1; row < 4; ++row) {
        QStringList cells;
        for (const Column& each : columns_) cells << (row < 0 ? each.title : each.cells[row].text);
        lines << cells.join('\t');
    }
    return lines.join('\n');
}

void TruthTableView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TruthTableView::arrange() {
    if (columns_.empty()) return;
    // By the titles alone, so that columns stay put while their numbers change.
    const QFontMetricsF metrics(textFont());
    edges_ = {0};
    for (const Column& each : columns_)
        edges_.push_back(edges_.back() + metrics.horizontalAdvance(each.title) + em(1.5));
    const double stretch = width() / edges_.back();
    for (double& edge : edges_) edge *= stretch;
    for (int row = 0; row < std::ssize(buttons_); ++row)
        buttons_[row]->setGeometry(cellArea(static_cast<int>(columns_.size()) - 2, row)
                                       .toRect()
                                       .adjusted(em(0.4), 2, -em(0.4), -2));
}

QRectF TruthTableView::cellArea(int column, int row) const {
    const double rowHeight = height() / 5.0;
    return {edges_[column], (row + 1) * rowHeight, edges_[column + 1] - edges_[column], rowHeight};
}

void TruthTableView::paintEvent(QPaintEvent* /*event*/) {
    if (columns_.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF current = cellArea(0, currentRow_);
    current.setWidth(width());
    painter.setPen(QPen(colours().accent, 1));
    painter.setBrush(withAlpha(colours().accentWash, 0.6));
    painter.drawRoundedRect(current.adjusted(0.5, 0.5, -0.5, -0.5), em(0.4), em(0.4));
    painter.setPen(QPen(colours().border, 1));
    painter.setBrush(colours().card);
    for (const QPushButton* each : buttons_)
        painter.drawRoundedRect(QRectF(each->geometry()).adjusted(0.5, 0.5, -0.5, -0.5), em(0.4),
                                em(0.4));

    for (int index = 0; index < std::ssize(columns_); ++index) {
        painter.setFont(textFont());
        painter.setPen(colours().muted);
        painter.drawText(cellArea(index, -1), Qt::AlignCenter, columns_[index].title);
        for (int row = 0; row < 4; ++row) {
            const Span& cell = columns_[index].cells[row];
            painter.setFont(textFont(tableTextSize, cell.bold));
            painter.setPen(cell.colour.isValid() ? cell.colour : colours().text);
            painter.drawText(cellArea(index, row), Qt::AlignCenter | Qt::TextDontClip, cell.text);
        }
    }
}

void TruthTableView::mousePressEvent(QMouseEvent* event) {
    const int row = static_cast<int>(5 * event->position().y() / height()) - 1;
    if (row >= 0 && row < 4) emit rowClicked(row);
}

}  // namespace plab
