#include "core/analysis/comparison.h"

#include <gmock/gmock.h>

#include "core/data/built_in.h"
#include "core/fault.h"
#include "core/learners/logistic.h"
#include "core/learners/pocket.h"
#include "tests/core/small_grids.h"

namespace plab {
namespace {

Experiment separableListings() {
    return defaultExperiment(builtInData("listings-separable"));
}

Experiment allTheListings() {
    return defaultExperiment(builtInData("listings-all"));
}

void expectLine(const Neuron& found, const Neuron& expected, double tolerance) {
    EXPECT_THAT(found.weights,
                testing::Pointwise(testing::DoubleNear(tolerance), expected.weights));
    EXPECT_NEAR(found.bias, expected.bias, std::max(tolerance, 5e-6));
}

TEST(Comparison, EverythingIsHonest) {
    EXPECT_EQ(baseline(*separableListings().data).wrongRows, 104);
    const DataPtr data = allTheListings().data;
    EXPECT_EQ(baseline(*data).wrongRows, 139);
    EXPECT_EQ(confusion(*data, Judge(data, baseline(*data).neuron, Tie::Positive)),
              (Confusion{.missed = 139}));
    EXPECT_EQ(confusion(*data, Judge(data, {{0, 0}, 1}, Tie::Positive)),
              (Confusion{.caught = 139, .falseAlarms = 961}));
}

TEST(Comparison, ScikitLearnsPerceptronAgreesOnSeparableListings) {
    const Experiment lesson = separableListings();
    const RunPtr run = train(withScikitConventions(lesson));
    EXPECT_THAT(run->correctionsPerEpoch(), testing::ElementsAre(8, 0));
    expectLine(run->finalNeuron(), {{-0.4576, 0.2536}, 0}, 1e-12);
    EXPECT_EQ(agreement(*lesson.data, Judge(lesson.data, run->finalNeuron(), Tie::Mistake),
                        Judge(lesson.data, train(lesson)->finalNeuron(), Tie::Positive)),
              569);
}

TEST(Comparison, WhereScikitLearnsPerceptronStopsIsLuck) {
    Experiment experiment = allTheListings();
    for (const Count epochs : {59, 60, 61, 1000}) {
        experiment.settings.epochLimit = epochs;
        EXPECT_EQ(train(withScikitConventions(experiment))->finalWrongRows(),
                  epochs == 60 ? 35 : 139);
    }
    // As scikit-learn 1.2.1 prints it, rounding errors and all.
    EXPECT_EQ(train(withScikitConventions(experiment))->finalNeuron(),
              (Neuron{{-1.2823999999996933, -0.17999999999966287}, -0.16000000000000003}));
}

TEST(Pocket, KeepsTheHandoutsLine) {
    EXPECT_EQ(pocket(*train(separableListings())).best().wrongRows, 0);
    Experiment experiment = allTheListings();
    for (const Count epochs : {60, 2000}) {
        experiment.settings.epochLimit = epochs;
        const RunPtr run = train(experiment);
        const Pocket kept = pocket(*run);
        EXPECT_EQ(kept.best().wrongRows, 35);
        EXPECT_EQ(kept.best().correction, 786);
        EXPECT_EQ(run->problem().unscale(kept.best().scaled), (Neuron{{-0.884, 0.4376}, 0.08}));
        EXPECT_FALSE(kept.budgetReached);
    }
}

TEST(Pocket, PastItsBudgetIsStillNoWorseThanTheRun) {
    const RunPtr run = train(allTheListings());
    const Pocket kept = pocket(*run, {}, Count{3} * 2200);
    EXPECT_TRUE(kept.budgetReached);
    EXPECT_EQ(kept.judgedCorrections, 3);
    EXPECT_LE(kept.best().wrongRows, run->finalWrongRows());
}

TEST(Logistic, FindsTheHandoutsOptima) {
    const DataPtr separable = separableListings().data;
    const Logistic fit = fitLogistic(*separable);
    expectLine(fit.neuron, {{-4.94130, 2.72931}, -0.37746}, 5e-6);
    EXPECT_EQ(Judge(separable, fit.neuron, Tie::Positive).wrongRows(), 0);
    std::vector<Count> rows;
    for (const Suspect& suspect : mostSuspicious(*separable, fit.neuron, 5))
        rows.push_back(suspect.row + 1);
    EXPECT_THAT(rows, testing::ElementsAre(412, 18, 337, 564, 82));

    const DataPtr all = allTheListings().data;
    const Logistic flat = fitLogistic(*all);
    expectLine(flat.neuron, {{0.0037585, -0.0218300}, -1.83311}, 5e-8);
    EXPECT_EQ(Judge(all, flat.neuron, Tie::Positive).wrongRows(), 139);
    EXPECT_TRUE(fit.converged && flat.converged);
    EXPECT_NEAR(sigmoid(-atThreshold({{1}, 0}, 0.9).bias), 0.9, 1e-15);
}

/// Each derivative of the objective is nothing beside the terms that make it up.
void expectOptimum(const Dataset& data, double c) {
    const Logistic fit = fitLogistic(data, c);
    EXPECT_TRUE(fit.converged);
    for (int feature = 0; feature <= data.features(); ++feature) {
        const bool isBias = feature == data.features();
        double slope = isBias ? 0 : fit.neuron.weights[feature];
        double size = std::abs(slope);
        for (Count row = 0; row < data.size(); ++row) {
            const double doubt =
                sigmoid(-data.label(row) * activation(fit.neuron, data.rows(), row));
            const double term = c * data.label(row) * doubt * (isBias ? 1 : data.at(row, feature));
            slope -= term;
            size += std::abs(term);
        }
        EXPECT_LE(std::abs(slope), 1e-6 * size) << feature;
    }
}

TEST(Logistic, CopesWithConstantRepeatedAndVeryUnequalColumns) {
    for (int seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        const DataPtr clouds = twoClouds(60, seed % 2 == 0 ? 1 : 12, seed);
        DataColumns columns{.labels = clouds->columns().labels};
        for (const double scale : {1e6, 1e6, 1e-200})
            for (const double value : clouds->column(0)) columns.values.push_back(value * scale);
        for (const double value : clouds->column(1)) columns.values.push_back(value + 1e4);
        columns.values.insert(columns.values.end(), 60, 7.0);
        expectOptimum(Dataset(5, columns, {}), std::pow(10, seed % 7 - 3));
    }
}

TEST(Logistic, LargeDataReachesTheSameOptimumFromItsSample) {
    expectOptimum(*twoClouds(80'001, 2), 1);
}

TEST(Logistic, RefusesOneClassAndABadC) {
    EXPECT_THROW(fitLogistic(*gateData({})), Fault);
    EXPECT_THROW(fitLogistic(*builtInData("and"), 0), Fault);
}

}  // namespace
}  // namespace plab
