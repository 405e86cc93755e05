#pragma once

#include <QWidget>

#include "ui/state/training.h"

class QComboBox;

namespace plab {

class ProseView;

/// Chooses a Training's data, and says what is in it and whether a line separates it.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    /// `besideTitle` may be null.
    explicit DataPanel(Training& training, QWidget* besideTitle = nullptr);

private:
    void choose(int index);
    void listSets();
    void showSeparability();
    void showInputs();

    Training& training_;
    QComboBox* sets_;
    ProseView* facts_;
    ProseView* separability_;
    ProseView* mapView_;
    QWidget* mapRow_;
};

}  // namespace plab
