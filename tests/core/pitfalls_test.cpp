// Textbook runs, and the places where other perceptrons went wrong.

#include <gmock/gmock.h>

#include "core/table/import.h"
#include "core/training/moment.h"

namespace plab {
namespace {

using testing::ElementsAre;

RunPtr trainOnRows(const std::string& rows, Count epochLimit = 100) {
    Experiment experiment = defaultExperiment(importTable(Table(rows), {}).data);
    experiment.settings.tie = Tie::Mistake;
    experiment.settings.epochLimit = epochLimit;
    return train(experiment);
}

Neuron afterCorrection(const Run& run, Count correction) {
    return run.problem().unscale(run.cursorAt(run.stepOfCorrection(correction)).state().scaled);
}

TEST(Textbooks, LiHangsExample) {
    const RunPtr run = trainOnRows("3,3,1\n4,3,1\n1,1,-1\n");
    EXPECT_EQ(run->finalNeuron(), (Neuron{{1, 1}, -3}));
    std::vector<int> perRow(3);
    for (Count correction = 1; correction <= run->corrections(); ++correction)
        ++perRow[(run->stepOfCorrection(correction) - 1) % 3];
    EXPECT_THAT(perRow, ElementsAre(2, 0, 5));
}

TEST(Pitfalls, AZeroStartMoves) {
    const RunPtr run = trainOnRows("1,1,1\n-1,-1,-1\n");
    EXPECT_THAT(run->correctionsPerEpoch(), ElementsAre(1, 0));
    EXPECT_EQ(run->finalNeuron(), (Neuron{{1, 1}, 1}));
}

TEST(Pitfalls, RowsLabelledZeroCorrect) {
    const RunPtr run = trainOnRows("2,1,1\n1,2,0\n");
    EXPECT_THAT(run->correctionsPerEpoch(), ElementsAre(2, 0));
    EXPECT_EQ(run->finalNeuron(), (Neuron{{1, -1}, 0}));
}

TEST(Pitfalls, CorrectionsAreNotWrongRows) {
    const RunPtr run = trainOnRows("1,0,-1\n2,0,1\n", 1);
    EXPECT_EQ(run->corrections(), 2);
    EXPECT_EQ(run->finalWrongRows(), 1);
}

TEST(Pitfalls, TheEpochLimitIsNotConvergence) {
    const RunPtr stopped = trainOnRows("10,0,-1\n11,0,1\n");
    EXPECT_EQ(stopped->stop(), Stop::EpochLimit);
    EXPECT_EQ(stopped->finalWrongRows(), 1);
    const RunPtr finished = trainOnRows("10,0,-1\n11,0,1\n", 1000);
    EXPECT_EQ(finished->epochs(), 234);
    EXPECT_EQ(finished->finalNeuron(), (Neuron{{2, 0}, -21}));
}

TEST(Pitfalls, LargeUnitsConvergeInTheEnd) {
    const RunPtr run = trainOnRows("1000,0,-1\n2000,0,1\n", 3'000'000);
    EXPECT_EQ(run->stop(), Stop::Converged);
    EXPECT_EQ(run->epochs(), 2'000'004);
    EXPECT_EQ(run->corrections(), 3'000'005);
}

TEST(Pitfalls, ARunPassesThroughNoLineToAVerticalOne) {
    const RunPtr run = trainOnRows("1,0,-1\n3,0,1\n");
    EXPECT_EQ(afterCorrection(*run, 4), (Neuron{{0, 0}, -2}));
    const Neuron last = run->finalNeuron();
    EXPECT_EQ(last.weights[1], 0);
    EXPECT_EQ(-last.bias / last.weights[0], 2);
}

TEST(Pitfalls, UnchangedWeightsAreNotConvergence) {
    const RunPtr run = trainOnRows("0,0,0\n0,1,1\n1,0,1\n1,1,0\n");
    EXPECT_EQ(run->stop(), Stop::EpochLimit);
    EXPECT_EQ(run->correctionsPerEpoch(), std::vector<std::int32_t>(100, 4));
}

}  // namespace
}  // namespace plab
