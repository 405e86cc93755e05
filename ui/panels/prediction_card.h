#pragma once

#include <array>

#include "ui/state/training.h"
#include "ui/text/prose.h"
#include "ui/widgets/parts.h"

namespace plab {

class NumberField;
class ProseView;

/// Asks what the rule does with the next row, and explains the student's slip if there was one.
class PredictionCard : public Card {
    Q_OBJECT

public:
    explicit PredictionCard(Training& training);

private:
    QWidget* guessForm();
    void checkGuess();
    void refresh();
    Prose feedback() const;
    QString explanation(Slip slip) const;

    Training& training_;
    Prediction& prediction_;
    ProseView* text_;
    ProseView* precision_;
    QWidget* verdicts_;
    QWidget* update_;
    QPushButton* next_;
    std::array<NumberField*, 3> fields_{};
};

/// Shows `words`, or in their place a PredictionCard while the workspace is predicting.
QWidget* withPrediction(Training& training, QWidget* words);

}  // namespace plab
