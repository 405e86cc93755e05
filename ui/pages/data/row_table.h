#pragma once

#include <QTableView>

#include "ui/state/data_editor.h"

namespace plab {

/// The rows as a table that shares the editor's selection. Typing a row's number moves it there.
class RowTable : public QTableView {
    Q_OBJECT

public:
    enum Column { Number, X1, X2, Class, Columns };

    explicit RowTable(DataEditor& editor);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    void fitColumns();
    void repaintChangedRows();
    void activate(const QModelIndex& cell);
    void mirrorSelection();

    DataEditor& editor_;
    std::vector<Count> mirrored_;
    bool mirroring_ = false;
};

}  // namespace plab
