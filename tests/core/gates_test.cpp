#include "core/analysis/gates.h"

#include <gmock/gmock.h>

#include "core/analysis/comparison.h"
#include "core/learners/step_network.h"
#include "core/training/run.h"

namespace plab {
namespace {

using testing::ElementsAre;

TEST(Gates, HandSetWeightsGiveTheirTablesInBothForms) {
    for (const auto& [name, gate] : handSetGates) {
        const DataPtr data = builtInData(name);
        const TruthTable outputs = truthTableOf(gate.neuron());
        for (Count row = 0; row < 4; ++row) {
            const double sum =
                gate.firstWeight * data->at(row, 0) + gate.secondWeight * data->at(row, 1);
            EXPECT_EQ(sum > gate.threshold, data->label(row) > 0) << name;
            EXPECT_EQ(outputs[row], data->label(row) > 0) << name;
        }
        EXPECT_EQ(ThresholdGate::of(gate.neuron()).threshold, gate.threshold);
    }
}

TEST(Gates, ASumOnTheThresholdDoesNotFire) {
    EXPECT_THAT(truthTableOf(ThresholdGate{0.1, 0.2, 0.3}.neuron()), testing::Each(false));
}

TEST(Gates, OnlyXorAndItsOppositeCannotBeLearned) {
    std::vector<TruthTable> beyond;
    for (const GateFunction& function : allGateFunctions()) {
        const RunPtr run = train(defaultExperiment(gateData(function.outputs)));
        EXPECT_EQ(function.learnable(), run->stop() == Stop::Converged);
        if (function.learnable()) continue;
        EXPECT_EQ(function.bestScore, 3);
        beyond.push_back(function.outputs);
    }
    EXPECT_THAT(beyond, ElementsAre(TruthTable{false, true, true, false},
                                    TruthTable{true, false, false, true}));
}

TEST(Gates, OnXorAConstantAndScikitLearnScoreTwoAndTheOrLineThree) {
    const DataPtr data = builtInData("xor");
    const RunPtr run = train(withScikitConventions(defaultExperiment(data)));
    EXPECT_THAT(truthTableOf(run->finalNeuron()), testing::Each(false));
    EXPECT_EQ(run->finalWrongRows(), 2);
    EXPECT_EQ(Judge(data, {{0, 0}, 1}, gateTie).wrongRows(), 2);
    EXPECT_EQ(Judge(data, {{1, 1}, -0.5}, gateTie).wrongRows(), 1);
}

std::string xorSignals(const StepNetwork& network) {
    const StepJudge judge(builtInData("xor"), network);
    EXPECT_THAT(judge.wrongRows(), testing::IsEmpty());
    std::string text;
    for (Count row = 0; row < 4; ++row) {
        const StepSignals signals = judge.signalsOf(row);
        for (const bool bit : {signals.hidden[0], signals.hidden[1], signals.output})
            text += bit ? '1' : '0';
        text += ' ';
    }
    return text;
}

TEST(StepNetwork, BothLessonsBuildXor) {
    EXPECT_EQ(xorSignals(xorWithUnitWeights()), "010 111 111 100 ");
    EXPECT_EQ(xorSignals(xorFromHandSetGates()), "100 111 111 010 ");
    const StepSignals signals = StepJudge(builtInData("xor"), xorFromHandSetGates()).signalsOf(1);
    EXPECT_THAT(signals.hiddenZ, ElementsAre(0.2, 0.1));
    EXPECT_EQ(signals.outputZ, 0.3);
}

TEST(StepNetwork, TwoLinesMissOnlyTheCollectorsItemsAndTheTypos) {
    EXPECT_THAT(StepJudge(builtInData("listings-all"), cheapOrDearBaits()).wrongRows(),
                ElementsAre(2, 3, 8, 10, 15, 20));
}

}  // namespace
}  // namespace plab
