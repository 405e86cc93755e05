#pragma once

#include <QObject>

namespace plab {

/// Gives a class template the one signal that views need.
class Watched : public QObject {
    Q_OBJECT

signals:
    void changed();
};

}  // namespace plab
