#pragma once

#include <QAction>

#include "ui/state/data_editor.h"

namespace plab {

/// The Data page's commands. Their keys work on the widget that they are added to.
class RowActions : public QObject {
    Q_OBJECT

public:
    RowActions(DataEditor& editor, QObject* parent);

    QList<QAction*> all() { return {&add, &remove, &relabel, &earlier, &later}; }

    QAction add;
    QAction remove;
    QAction relabel;
    QAction earlier;
    QAction later;

signals:
    void rowAdded(Count row);
};

}  // namespace plab
