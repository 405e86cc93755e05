#pragma once

#include <QTableView>

#include "ui/pages/data/row_model.h"

namespace plab {

/// The rows as a table that shares the editor's selection. Typing a row's number moves it there.
class RowTable : public QTableView {
    Q_OBJECT

public:
    explicit RowTable(DataEditor& editor);

    /// Opens the row's first value for typing.
    void startTyping(Count row);

protected:
    using QTableView::edit;
    bool edit(const QModelIndex& cell, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* field, QAbstractItemDelegate::EndEditHint hint) override;
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    void fitColumns();
    int classColumn() const;
    void activate(const QModelIndex& cell);
    void mirrorSelection();

    DataEditor& editor_;
    std::vector<Count> mirrored_;
    bool mirroring_ = false;
};

}  // namespace plab
