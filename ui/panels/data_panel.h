#pragma once

#include <QWidget>

#include "ui/state/training.h"
#include "ui/state/verdict.h"

class QComboBox;

namespace plab {

class ProseView;

/// Chooses a Training's data, and says what is in it and whether a line separates it.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    explicit DataPanel(Training& training);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose(int index);
    /// The shelf, and a scene's own data while that is on show.
    std::vector<Experiment> ownSets() const;
    void refresh();
    void showVerdict();

    Training& training_;
    QComboBox* sets_;
    ProseView* facts_;
    ProseView* verdictView_;
    VerdictStudy verdict_;
};

}  // namespace plab
