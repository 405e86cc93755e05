#pragma once

#include "ui/learners/step_words.h"
#include "ui/plots/plane/plane_content.h"
#include "ui/state/training.h"

namespace plab {

/// How much of its step a frame has told: first the row lights up, then the verdict appears, and
/// then the line swings.
Reveal revealOf(const Frame& frame);
/// Whether the frame shows the line on its way from one place to the next.
bool swings(const Frame& frame);
/// From 0 for the line before the step to 1 for the line after it.
double swungShare(const Frame& frame);

/// The row of the step on show, with as much of its verdict as the frame has told.
MarkedRow markedRowOf(const Training& training, const Frame& frame);
/// Adds the test rows of the judge's problem, if it has any.
void addTestRows(PlaneContent& content, const Judge& judge);

/// A neuron of the problem as a line on its plane: on the original axes, unless the map is
/// curved.
Line lineOf(const Problem& problem, const Neuron& neuron);
/// All listings have a colour of their own, since they are shown beside the cheaper ones.
QColor colourOf(const Run& run);

/// Has the neuron tint the plane's sides and mark its wrong rows, test rows too.
void judgeBy(PlaneContent& content, const Problem& problem, const ScoredNeuron& scored);

/// A run's rows on their original axes, with one of its neurons at rest.
PlaneContent restingContent(const Problem& problem, const ScoredNeuron& scored);
/// The line of a learner's answer, where that is not its current line.
DrawnLine answerLine(const Problem& problem, const ScoredNeuron& answer);
/// Those of an epoch's lines that it had tried by that correction of the run.
Fan fanOf(const Run& run, const std::vector<RunState>& epochLines, Count correction);

/// A frame of a run. The last line is the current one, and the line before it comes first.
PlaneContent trainingContent(const Training& training);
/// Says that a feature map is on.
Span mapKey(FeatureMap map);
/// What a plane's key must say about that content.
QList<Span> trainingKeys(const Training& training, const PlaneContent& content);

}  // namespace plab
