#pragma once

#include <QWidget>

#include "ui/state/training.h"

class QComboBox;

namespace plab {

class ProseView;

/// Chooses a Training's data, and says what is in it.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    explicit DataPanel(Training& training);

private:
    void choose(int index);
    void refresh();

    Training& training_;
    QComboBox* sets_;
    ProseView* facts_;
    /// The user's own data stays on offer after they look at a built-in set.
    std::optional<Experiment> own_;
};

}  // namespace plab
