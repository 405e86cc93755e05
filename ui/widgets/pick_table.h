#pragma once

#include <QPen>
#include <QWidget>
#include <optional>

#include "ui/text/prose.h"

namespace plab {

/// A short table of figures that always shows whole. A click or Up and Down picks a row.
class PickTable : public QWidget {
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
    QRect rowRect(int row) const;

signals:
    void picked(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintRow(QPainter& painter, const Row& row, QRect area) const;
    void measureColumns();
    QRect cellRect(const QRect& line, int column) const;

    bool titled_;
    QStringList heads_;
    std::vector<double> edges_;
    QList<Row> rows_;
    std::optional<int> picked_;
};

}  // namespace plab
