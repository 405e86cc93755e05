#pragma once

#include <QPen>
#include <optional>

#include "ui/widgets/span_table.h"

namespace plab {

/// A short table of figures that always shows whole. A click or Up and Down picks a row.
class PickTable : public SpanTable {
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    struct Row {
        QList<Span> cells;
        /// If set, the row gets a line above its cells, with the aside at the far end.
        Span title;
        Span aside;
        /// A stretch of the row's line on a plot, drawn before the title.
        std::optional<QPen> sample;
    };

    /// It keeps room for that many rows. A head may have two lines.
    PickTable(const char* name, const QString& accessibleName, int rows, bool titled);

    void setRows(const QStringList& heads, const QList<Row>& rows, std::optional<int> picked);
    /// With tabs between the cells.
    QString text() const;

signals:
    void picked(int row);

protected:
    void paintBehindCells(QPainter& painter) override;
    void paintHead(QPainter& painter, const QRect& area, const QString& text) const override;
    void paintCell(QPainter& painter, QRect area, const Span& cell) const override;
    void arrange() override;
    void chooseRow(int row) override { emit picked(row); }

private:
    double textScale() const;
    void paintTitle(QPainter& painter, const Row& row, const QRect& area) const;

    bool titled_;
    QStringList heads_;
    QList<Row> rows_;
};

}  // namespace plab
