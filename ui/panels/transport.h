#pragma once

#include "ui/state/training.h"
#include "ui/widgets/parts.h"

namespace plab {

class Timeline;

/// The buttons and the timeline that move a player.
class Transport : public Card {
    Q_OBJECT

public:
    /// For a player of any run; its owner calls `timeline().setHistogram` for each new run.
    Transport(Player& player, const Actions& actions);
    explicit Transport(Training& training);

    Timeline& timeline() { return *timeline_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* stepButtons();
    QWidget* unitChoice();
    QWidget* speedChoice();
    QWidget* epochButtons();
    /// The button is enabled only while there is somewhere to go in its direction.
    QPushButton* moving(bool forwards, QPushButton* button);

    Player& player_;
    const Actions& actions_;
    Timeline* timeline_;
    QWidget* buttons_;
};

}  // namespace plab
