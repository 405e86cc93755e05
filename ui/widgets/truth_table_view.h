#pragma once

#include "core/data/built_in.h"
#include "ui/widgets/span_table.h"

class QPushButton;

namespace plab {

/// A truth table: the inputs, the owner's columns, the wanted output, and whether they agree.
class TruthTableView : public SpanTable {
    Q_OBJECT

public:
    struct Column {
        QString title;
        std::array<Span, 4> cells;
    };

    /// If `editable`, the wanted outputs are buttons, named `name` + their row.
    TruthTableView(const QString& name, bool editable);

    void setTable(const std::vector<Column>& working, const TruthTable& outputs,
                  const TruthTable& wanted, int currentRow);
    /// A line for the titles and for each row, with tabs between the cells.
    QString text() const;

signals:
    void rowClicked(int row);
    void wantedClicked(int row);

protected:
    void paintBehindCells(QPainter& painter) override;
    void paintHead(QPainter& painter, const QRect& area, const QString& text) const override;
    void paintCell(QPainter& painter, QRect area, const Span& cell) const override;
    void arrange() override;
    void chooseRow(int row) override { emit rowClicked(row); }

private:
    std::vector<QPushButton*> buttons_;
    double scale_ = 1;
};

}  // namespace plab
