#include "core/analysis/separability.h"

#include <gmock/gmock.h>

#include "core/analysis/best_line.h"
#include "core/data/built_in.h"
#include "core/fault.h"
#include "core/training/run.h"
#include "tests/core/small_grids.h"

namespace plab {
namespace {

TEST(Separability, ListingsHaveTheHandoutsMarginAndBound) {
    Experiment experiment = defaultExperiment(builtInData("listings-separable"));
    const Separability verdict = separability(*experiment.data);
    const WidestLine widest = verdict.widest.value_or(WidestLine{zeroNeuron(2)});
    EXPECT_NEAR(widest.margin, 0.154489, 5e-7);
    EXPECT_NEAR(widest.neuron.weights[0], -5.85885, 5e-6);
    EXPECT_NEAR(widest.neuron.weights[1], 2.75189, 5e-6);
    EXPECT_NEAR(widest.neuron.bias, 0.76387, 5e-6);
    const MistakeBound bound = mistakeBound(experiment, verdict).value_or(MistakeBound{});
    EXPECT_NEAR(bound.radius, 48.4688, 5e-5);
    EXPECT_NEAR(bound.gamma, 0.153424, 5e-7);
    EXPECT_EQ(bound.corrections, 100'021);
    experiment.settings.start = zeroNeuron(2);
    EXPECT_EQ(mistakeBound(experiment, verdict).value_or(bound).corrections, 99'800);
    experiment.settings.fixedBias = true;
    EXPECT_FALSE(mistakeBound(experiment, verdict));
}

TEST(Separability, AllListingsAndXorHaveWitnessesAndNoBound) {
    const Experiment experiment = defaultExperiment(builtInData("listings-all"));
    const Separability verdict = separability(*experiment.data);
    EXPECT_FALSE(verdict.separable || verdict.widest || mistakeBound(experiment, verdict));
    EXPECT_EQ(verdict.witnessRows.size(), 4);
    // The listings open on 0 to 36.
    const Rows rows = experiment.data->rows();
    for (const Count row : verdict.witnessRows) {
        EXPECT_LT(std::max(rows.at(row, 0), rows.at(row, 1)), 36);
        // Far enough apart to be told from the back row.
        for (const Count other : verdict.witnessRows)
            EXPECT_TRUE(other == row || std::hypot(rows.at(row, 0) - rows.at(other, 0),
                                                   rows.at(row, 1) - rows.at(other, 1)) > 10);
    }
    EXPECT_FALSE(separability(*selectRows(*experiment.data, verdict.witnessRows, {})).separable);
    EXPECT_THAT(separability(*builtInData("xor")).witnessRows, testing::ElementsAre(0, 1, 2, 3));
}

TEST(Separability, VerdictWitnessAndBestLineAgreeWithBruteForceAtEveryScale) {
    for (int seed = 0; seed < 600; ++seed) {
        SCOPED_TRACE(seed);
        const auto points = smallGrid(seed, seed % 2 == 0 ? 6 : 16);
        const Count fewest = fewestWrongByBruteForce(points);
        for (const DataPtr& data : {scaledData(points, 1), scaledData(points, 3, 10),
                                    scaledData(points, std::numbers::pi), scaledData(points, 1e300),
                                    scaledData(points, 1e-300)}) {
            const BestLine best = bestLine(data);
            ASSERT_EQ(best.wrongRows, fewest);
            ASSERT_TRUE(best.exact);
            ASSERT_EQ(Judge(data, best.neuron, Tie::Mistake).wrongRows(), fewest);
            const Separability verdict = separability(*data);
            ASSERT_EQ(verdict.separable, fewest == 0);
            ASSERT_LE(verdict.witnessRows.size(), 4);
            std::vector<LabelledPoint> witness;
            witness.reserve(verdict.witnessRows.size());
            for (const Count row : verdict.witnessRows) witness.push_back(points[row]);
            ASSERT_EQ(fewestWrongByBruteForce(witness), verdict.separable ? 0 : 1);
        }
    }
}

TEST(Separability, NoRunExceedsItsBoundAndNoRowIsInsideTheStrip) {
    for (int seed = 0; seed < 1500; ++seed) {
        const DataPtr data = scaledData(smallGrid(seed, 5), 1);
        const Experiment experiment{data,
                                    {.start = seed % 4 == 0 ? zeroNeuron(2) : randomNeuron(2, seed),
                                     .rate = seed % 2 == 0 ? 1 : 0.05,
                                     .epochLimit = 100'000,
                                     .tie = static_cast<Tie>(seed % 3)}};
        const Separability verdict = separability(*data);
        const auto bound = mistakeBound(experiment, verdict);
        if (!bound) continue;
        const RunPtr run = train(experiment);
        ASSERT_EQ(run->stop(), Stop::Converged) << seed;
        ASSERT_LE(run->corrections(), bound->corrections) << seed;
        if (!verdict.widest) continue;
        const Judge judge(data, verdict.widest->neuron, Tie::Positive);
        for (Count row = 0; row < data->size(); ++row)
            ASSERT_GT(data->label(row) * judge.z(row), 1 - 1e-12) << seed;
        for (const Count row : verdict.widest->supportRows)
            ASSERT_NEAR(data->label(row) * judge.z(row), 1, 1e-12) << seed;
    }
}

TEST(Separability, OneUnitInTheLastPlaceDecides) {
    for (const double size : {1e-300, 1.0 / 3, 1e300}) {
        const auto middleAt = [&](double y) {
            return separability(
                *makePlaneData({{{0, 0, 1}, {2 * size, 2 * size, 1}, {size, y, -1}}}));
        };
        EXPECT_FALSE(middleAt(size).separable);
        EXPECT_TRUE(middleAt(std::nextafter(size, 0)).separable);
    }
}

TEST(Separability, NearlyStraightTurnsAreTheSameAtEveryScale) {
    // Powers of two change no digit, but send the same points to different arithmetic.
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        const double slope = random.normal();
        const std::array xs{random.normal(), random.normal(), random.normal()};
        const auto turnAt = [&](double scale) {
            const auto at = [&](double x) { return PlanePoint{x * scale, x * slope * scale}; };
            return turn(at(xs[0]), at(xs[1]), at(xs[2]));
        };
        ASSERT_EQ(turnAt(1), turnAt(0x1p900));
        ASSERT_EQ(turnAt(1), turnAt(0x1p-900));
    }
}

TEST(Separability, TheLeastDoubleTurnsALineBetweenTheGreatest) {
    const double far = std::numeric_limits<double>::max();
    const double least = std::numeric_limits<double>::denorm_min();
    for (const int side : {-1, 0, 1}) {
        EXPECT_EQ(turn({-far, -far}, {far, far}, {0, side * least}), side);
        EXPECT_EQ(turn({0, side * least}, {-far, -far}, {far, far}), side);
    }
}

TEST(Separability, TheBoundHoldsWhereSquaresOverflow) {
    const Experiment experiment{makePlaneData({{{-1e307, 1e308, -1}, {1e307, 1e308, 1}}}),
                                {.start = zeroNeuron(2)}};
    const auto bound = mistakeBound(experiment, separability(*experiment.data));
    EXPECT_EQ(bound.value_or(MistakeBound{}).corrections, 101);
}

TEST(Separability, TheHullOfManyRowsHoldsThemAll) {
    const DataPtr data = twoClouds(10'000, 1);
    const std::vector<Count> hull = separability(*data).positiveHull;
    const auto at = [&](Count row) { return pointOf(data->rows(), row); };
    Count outside = 0;
    for (Count row = 0; row < data->size(); ++row)
        for (std::size_t i = 0; i < hull.size() && data->label(row) > 0; ++i)
            outside += turn(at(hull[i]), at(hull[(i + 1) % hull.size()]), at(row)) < 0;
    EXPECT_GT(hull.size(), 3);
    EXPECT_EQ(outside, 0);
}

bool someWeightsRest(const Dataset& data, double bias, Tie tie) {
    // Only the bias's sign matters, so weights may stay whole while it takes many sizes.
    for (int size = 1; size <= (bias == 0 ? 1 : 40); ++size)
        for (int a = -24; a <= 24; ++a)
            for (int b = -24; b <= 24; ++b) {
                Count row = 0;
                while (row < data.size() &&
                       !needsCorrection(a * data.at(row, 0) + b * data.at(row, 1) + bias * size / 2,
                                        data.label(row), tie))
                    ++row;
                if (row == data.size()) return true;
            }
    return false;
}

TEST(FixedBias, PromisesOnlyWhatComesAndDeniesOnlyWhatCannot) {
    for (int seed = 0; seed < 450; ++seed) {
        const DataPtr data = scaledData(smallGrid(seed, 4), 1);
        const double bias = seed % 5 < 3 ? 0 : 2 * (seed % 5) - 7;
        const auto tie = static_cast<Tie>(seed % 3);
        const Convergence outlook = convergenceWithFixedBias(*data, bias, tie);
        ASSERT_EQ(outlook != Convergence::Never, someWeightsRest(*data, bias, tie)) << seed;
        if (outlook != Convergence::Certain || data->size() == 0) continue;
        const Settings settings{
            .start = {{0.3, -1}, bias}, .epochLimit = 10'000, .tie = tie, .fixedBias = true};
        ASSERT_EQ(train({data, settings})->stop(), Stop::Converged) << seed;
    }
}

TEST(FixedBias, ALineThatExistsCanBeSteppedOverForEver) {
    const DataPtr data = makePlaneData({{{10, 0, -1}, {11, 0, 1}}});
    EXPECT_EQ(convergenceWithFixedBias(*data, -1, Tie::Mistake), Convergence::Possible);
    EXPECT_TRUE(train({data, {.start = {{0, 0}, -1}, .fixedBias = true}})->cycle());
}

TEST(BestLine, MatchesTheHandout) {
    EXPECT_EQ(bestLine(builtInData("listings-separable")).wrongRows, 0);
    const BestLine best = bestLine(builtInData("listings-all"));
    EXPECT_EQ(best.wrongRows, 35);
    EXPECT_TRUE(best.exact);
}

TEST(BestLine, IsExactAtFiveThousandRowsAndBestFoundPastItsSize) {
    for (const Count rows : {Count{5000}, bestLineExactPoints + 1}) {
        const DataPtr data = twoClouds(rows, 3);
        const BestLine best = bestLine(data);
        EXPECT_EQ(best.exact, rows == 5000);
        EXPECT_EQ(best.wrongRows, Judge(data, best.neuron, Tie::Positive).wrongRows());
        EXPECT_LT(best.wrongRows, Judge(data, {{1, 0}, 0}, Tie::Positive).wrongRows());
    }
}

TEST(BestLine, OneMeasureInTwoUnitsIsNoWorseThanACutOnIt) {
    for (int seed = 0; seed < 8; ++seed) {
        Random random(seed);
        std::vector<LabelledPoint> points(200);
        for (LabelledPoint& point : points) {
            const double pounds = random.normal();
            point = {pounds, pounds * 0.45359237, pounds + random.normal() / 2 > 0 ? 1 : -1};
        }
        const DataPtr data = makePlaneData(points);
        EXPECT_LE(bestLine(data).wrongRows, Judge(data, {{1, 0}, 0}, Tie::Positive).wrongRows());
    }
}

TEST(BestLine, CanBeCancelledAndNeedsTwoFeatures) {
    std::stop_source source;
    const Progress progress{source.get_token(), [&](double) { source.request_stop(); }};
    EXPECT_THROW(bestLine(builtInData("listings-all"), progress), Cancelled);
    EXPECT_THROW(separability(*builtInData("listings-all"), progress), Cancelled);
    EXPECT_THROW(bestLine(std::make_shared<Dataset>(3, DataColumns{}, DataNames{})), Fault);
}

}  // namespace
}  // namespace plab
