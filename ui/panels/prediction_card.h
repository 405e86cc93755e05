#pragma once

#include <array>

#include "core/analysis/slips.h"
#include "ui/state/training.h"
#include "ui/text/prose.h"
#include "ui/widgets/parts.h"

namespace plab {

class NumberField;
class ProseView;
class TrainingPlane;

/// Predict the step: asks for the verdict on the next row and for the update, takes the step, and
/// explains the slip if there was one.
class PredictionCard : public Card {
    Q_OBJECT

public:
    explicit PredictionCard(Training& training);

    /// The row being asked about, while there is an open question.
    std::optional<Count> askedRow() const;

    /// Shows the answer to an open question, or else asks the next.
    void advance();

signals:
    void questionChanged();

private:
    void ask();
    void answer(const std::optional<Neuron>& guess);
    void reveal();
    void refresh();
    Prose feedback() const;
    QString explanation(Slip slip) const;

    Training& training_;
    /// The step in question. Nothing at the end of the run.
    std::optional<Moment> step_;
    bool revealed_ = false;
    /// Set if the student answered before it was revealed.
    std::optional<Slip> slip_;
    Neuron guess_;
    ProseView* text_;
    ProseView* precision_;
    QWidget* verdicts_;
    QWidget* update_;
    QPushButton* next_;
    std::array<NumberField*, 3> fields_{};
};

/// Shows `words`, or in their place a PredictionCard while the workspace is predicting. The plane
/// then points out the row in question.
QWidget* withPrediction(Training& training, TrainingPlane& plane, QWidget* words);
QWidget* withPrediction(Training& training,
                        const std::function<void(std::optional<Count>)>& pointOut, QWidget* words);

}  // namespace plab
