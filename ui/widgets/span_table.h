#pragma once

#include <QTableView>
#include <optional>
#include <vector>

#include "ui/text/prose.h"

namespace plab {

/// The contents of a SpanTable. A row may have fewer cells than there are heads.
struct SpanGrid {
    QStringList heads;
    QList<QList<Span>> rows;
    /// What a screen reader calls each row. It may be empty.
    QStringList rowTitles;
};

/// A short, read-only table of styled text that always shows whole. A click or Up and Down asks for
/// a row, and the owner says which row is chosen. A subclass decides the look.
class SpanTable : public QTableView {
    Q_OBJECT

public:
    /// A card for the table, which is never taller than the table can be.
    QWidget* inCard();
    /// While presenting, it takes spare height until it is this many times as tall.
    void setMostGrowth(double growth);

    QSize sizeHint() const override { return minimumSize(); }

protected:
    SpanTable();

    const SpanGrid& grid() const;
    void setGrid(SpanGrid grid, std::optional<int> chosenRow);
    std::optional<int> chosenRow() const { return chosenRow_; }
    /// Makes the table at least high enough for its heads and that many rows.
    void setHeights(int head, int row, int rows);
    /// The scale of all its text, if at ordinary size that needs this many pixels across.
    double scaleFor(double neededWidth) const;
    void setColumnWidths(const std::vector<double>& widths);
    /// In the viewport, which `paintBehindCells` paints on.
    QRect rowArea(int row) const;

    virtual void paintBehindCells(QPainter& painter) = 0;
    virtual void paintHead(QPainter& painter, const QRect& area, const QString& text) const = 0;
    virtual void paintCell(QPainter& painter, QRect area, const Span& cell) const = 0;
    /// Sets the columns' widths, after a change of the contents or of the size.
    virtual void arrange() = 0;
    /// The user asks for that row.
    virtual void chooseRow(int row) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Model;
    class Header;
    class Delegate;

    void limitHeight();
    void shareHeight();

    Model* model_;
    int headHeight_ = 0;
    int leastRowHeight_ = 1;
    int rowsWithRoom_ = 1;
    double mostGrowth_ = 1;
    std::optional<int> chosenRow_;
};

}  // namespace plab
