#pragma once

#include <QWidget>

#include "core/data/built_in.h"
#include "ui/text/prose.h"

class QPushButton;

namespace plab {

/// A truth table: the inputs, the owner's columns, the wanted output, and whether they agree.
class TruthTableView : public QWidget {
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
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The titles are row −1.
    QRectF cellArea(int column, int row) const;
    void arrange();

    std::vector<Column> columns_;
    /// The left edge of each column, and then the right edge of the last.
    std::vector<double> edges_;
    std::vector<QPushButton*> buttons_;
    int currentRow_ = 0;
};

}  // namespace plab
