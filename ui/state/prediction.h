#pragma once

#include <optional>

#include "core/analysis/slips.h"
#include "core/training/moment.h"
#include "ui/watched.h"

namespace plab {

class Training;

/// Predict the step: the question about a run's next row, and the student's answer to it. There is
/// a question only while the workspace is predicting.
class Prediction : public Watched {
public:
    explicit Prediction(Training& training);

    /// Whether the run is one that can be asked about: Rosenblatt's rule, on two features.
    bool isPossible() const;
    /// The step in question. Nothing at the end of the run.
    const std::optional<Moment>& step() const { return step_; }
    /// The row being asked about, until the answer is shown.
    std::optional<Count> askedRow() const;
    bool isRevealed() const { return revealed_; }
    /// Set if the student answered before the step was shown.
    std::optional<Slip> slip() const { return slip_; }

    /// The numbers that the student expects after the step. Nothing until they expect a correction.
    const std::optional<Neuron>& guess() const { return guess_; }
    void setGuess(std::optional<Neuron> guess);
    /// Marks the guess, and takes the step. There must be an open question.
    void check();
    /// Shows the answer to an open question, or else asks the next.
    void advance();

private:
    void ask();
    void reveal();

    Training& training_;
    RunPtr run_;
    std::optional<Moment> step_;
    bool revealed_ = false;
    std::optional<Slip> slip_;
    std::optional<Neuron> guess_;
};

}  // namespace plab
