#pragma once

#include <QWidget>

namespace plab {

/// The first rows of the listings as they came, with the cells that need cleaning picked out.
class RawTable : public QWidget {
    Q_OBJECT

public:
    RawTable();
};

}  // namespace plab
