#pragma once

#include <cmath>

#include "ui/plots/plane/plane_content.h"

namespace plab {

using ZValues = std::shared_ptr<const std::vector<double>>;

/// All that is shown of a neuron that has no plane: its weights, and every row at its z.
struct NeuronContent {
    /// What the neuron sees.
    DataPtr data;
    /// On either side of a step or an epoch.
    Neuron before;
    Neuron after;
    ZValues zBefore;
    ZValues zAfter;
    /// From 0 for before to 1 for after.
    double swung = 1;
    bool atStart = false;

    /// The row of a single step, and the words for its picture.
    std::optional<MarkedRow> visited;
    QString visitedTitle;
    /// +1 if its picture is added to the weights, −1 if it is subtracted, and 0 if they stay.
    int changeSign = 0;
    double margin = 0;

    /// For a learner whose answer is not its current neuron.
    std::optional<Neuron> answer;
    QColor answerColour;

    /// May be null. Their z is that of the neuron on show.
    DataPtr testRows;
    ZValues testZ;

    std::optional<ProbeMark> probe;
    /// For pictures: the pixels that the user drew, and the value of full ink.
    std::vector<double> drawing;
    double ink = 1;

    double weightNow(int feature) const {
        return std::lerp(before.weights[feature], after.weights[feature], swung);
    }
    double zNow(Count row) const { return (*zBefore)[row] * (1 - swung) + (*zAfter)[row] * swung; }
};

}  // namespace plab
