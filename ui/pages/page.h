#pragma once

#include <QWidget>

namespace plab {

class Player;

/// One tab of the window. The window sends it the keys.
class Page : public QWidget {
    Q_OBJECT

public:
    /// What the transport keys move, if anything.
    virtual Player* player() { return nullptr; }
    /// What Ctrl+C copies.
    virtual QString copyText() const { return {}; }
};

/// The layout that the pages share: controls on the left, the main view in the middle, the words
/// on the right and, optionally, the transport below. Any but the main view may be null.
void layOutBench(QWidget* page, QWidget* controls, QWidget* main, QWidget* words,
                 QWidget* transport);

}  // namespace plab
