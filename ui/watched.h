#pragma once

#include <QObject>

namespace plab {

/// Something that views can follow through one signal. Class templates derive from it, since they
/// cannot declare signals.
class Watched : public QObject {
    Q_OBJECT

signals:
    void changed();
};

}  // namespace plab
