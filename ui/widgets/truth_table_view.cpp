#include "ui/widgets/truth_table_view.h"

#include <QPainter>
#include <numeric>
#include <ranges>

#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

Span outputCell(bool output) {
    return strong(output ? "▲ 1" : "● 0", colours().ofClass(output ? 1 : -1));
}

}  // namespace

TruthTableView::TruthTableView(const QString& name, bool editable) {
    setObjectName(name);
    setAccessibleName(tr("Truth table"));
    for (int row = 0; editable && row < 4; ++row) {
        const QString tip =
            tr("Switch the wanted output for x₁ = %1, x₂ = %2").arg(row / 2).arg(row % 2);
        buttons_.push_back(
            withLook(Look::Fold, button("", {}, tip, [this, row] { emit wantedClicked(row); })));
        buttons_.back()->setObjectName(name + QString::number(row));
        buttons_.back()->setParent(viewport());
    }
    whenThemed(this, [this] { setHeights(em(1.8), em(1.8), 4); });
}

void TruthTableView::setTable(const std::vector<Column>& working, const TruthTable& outputs,
                              const TruthTable& wanted, int currentRow) {
    SpanGrid next{.heads = {"x₁", "x₂"}};
    for (const Column& each : working) next.heads << each.title;
    next.heads << tr("Output") << tr("Wanted") << QString();
    for (int row = 0; row < 4; ++row) {
        QList<Span> cells{plain(QString::number(row / 2)), plain(QString::number(row % 2))};
        for (const Column& each : working) cells << each.cells[row];
        cells << outputCell(outputs[row]) << outputCell(wanted[row])
              << (outputs[row] == wanted[row] ? muted("✓") : strong("✗", colours().warning));
        next.rows << cells;
    }
    setGrid(std::move(next), currentRow);
}

QString TruthTableView::text() const {
    QStringList lines{grid().heads.join('\t')};
    for (const QList<Span>& row : grid().rows) {
        QStringList cells;
        for (const Span& cell : row) cells << cell.text;
        lines << cells.join('\t');
    }
    return lines.join('\n');
}

void TruthTableView::arrange() {
    if (grid().heads.isEmpty()) return;
    // By the titles alone, so that columns stay put while their numbers change.
    const QFontMetricsF heads(textFont());
    std::vector<double> widths;
    for (const QString& title : grid().heads)
        widths.push_back(heads.horizontalAdvance(title) + em(1.5));
    const double headsWidth = std::reduce(widths.begin(), widths.end());
    // The table needs to be as many times wider as its tightest cell does.
    const QFontMetricsF cells(textFont(TextSize::Large, true));
    double tightest = 1;
    for (const QList<Span>& row : grid().rows)
        for (const auto& [cell, room] : std::views::zip(row, widths))
            tightest = std::max(tightest, 1.05 * cells.horizontalAdvance(cell.text) / room);
    scale_ = scaleFor(tightest * headsWidth);
    for (double& each : widths) each *= width() / headsWidth;
    setColumnWidths(widths);

    const int wantedColumn = static_cast<int>(widths.size()) - 2;
    for (int row = 0; row < std::ssize(buttons_); ++row)
        buttons_[row]->setGeometry(
            visualRect(model()->index(row, wantedColumn)).adjusted(em(0.4), 2, -em(0.4), -2));
}

void TruthTableView::paintBehindCells(QPainter& painter) {
    const auto paintRounded = [&painter](const QRectF& area) {
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), em(0.4), em(0.4));
    };
    if (!chosenRow()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().accent, 1));
    painter.setBrush(withAlpha(colours().accentWash, 0.6));
    paintRounded(rowArea(*chosenRow()));
    painter.setPen(QPen(colours().border, 1));
    painter.setBrush(colours().card);
    for (const QPushButton* each : buttons_) paintRounded(each->geometry());
}

void TruthTableView::paintHead(QPainter& painter, const QRect& area, const QString& text) const {
    painter.setFont(textFont(TextSize::Body, false, scale_));
    painter.drawText(area, Qt::AlignCenter, text);
}

void TruthTableView::paintCell(QPainter& painter, QRect area, const Span& cell) const {
    painter.setFont(textFont(TextSize::Large, cell.bold, scale_));
    painter.setPen(cell.colour.isValid() ? cell.colour : colours().text);
    painter.drawText(area, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(cell.text, Qt::ElideMiddle, area.width()));
}

}  // namespace plab
