#pragma once

#include <QButtonGroup>
#include <QWidget>

#include "ui/style.h"

namespace plab {

/// A row of buttons of which one is chosen. They are named `name` + their index.
class Segments : public QWidget {
    Q_OBJECT

public:
    Segments(const QString& name, const QStringList& texts, const QStringList& tips = {},
             Look look = Look::Plain);

    void setCurrent(int index);

signals:
    /// By the user.
    void chosen(int index);

private:
    QButtonGroup group_;
};

}  // namespace plab
