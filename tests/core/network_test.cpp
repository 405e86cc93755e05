#include <gmock/gmock.h>

#include "core/data/built_in.h"
#include "core/fault.h"
#include "core/learners/network_run.h"
#include "tests/core/small_grids.h"

namespace plab {
namespace {

TEST(TanhNetwork, GradientsMatchFiniteDifferences) {
    const DataPtr data = twoClouds(300, 1);
    for (int units = minHiddenUnits; units <= maxHiddenUnits; ++units) {
        const TanhNetwork network = TanhNetwork::random(units, units);
        const std::vector<double> gradient = backpropagate(network, data->rows()).gradient;
        for (std::size_t i = 0; i < gradient.size(); ++i) {
            const auto lossAt = [&](double nudge) {
                TanhNetwork nudged = network;
                nudged.parameters[i] += nudge;
                return backpropagate(nudged, data->rows()).loss;
            };
            EXPECT_NEAR(gradient[i], (lossAt(1e-5) - lossAt(-1e-5)) / 2e-5, 1e-8);
        }
    }
}

TEST(TanhNetwork, ItsLossAgreesWithTheStandardLibraryFromTinyToHuge) {
    for (const double z : {-800.0, -30.0, -1.0, 0.0, 1e-9, 2.0, 40.0, 250.0}) {
        // With no weights, the output is its bias.
        TanhNetwork network{std::vector<double>(2 * TanhNetwork::parametersPerUnit + 1)};
        network.parameters.back() = z;
        const DataPtr row = makePlaneData(std::array{LabelledPoint{1, 2, 1}});
        const double expected = z < -700 ? -z : std::log1p(std::exp(-z));
        EXPECT_NEAR(backpropagate(network, row->rows()).loss / expected, 1, 1e-13) << z;
    }
}

int seedsWithAtMost(Count wrong, std::string_view name) {
    int seeds = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed)
        seeds += trainNetwork(builtInData(name), {.seed = seed})->finalWrongRows() <= wrong;
    return seeds;
}

TEST(NetworkRun, DefaultsLearnXor) {
    EXPECT_GE(seedsWithAtMost(0, "xor"), 19);
}

TEST(NetworkRun, DefaultsCatchBothKindsOfBait) {
    EXPECT_GE(seedsWithAtMost(6, "listings-all"), 16);
}

TEST(NetworkRun, TheLinesShownGiveTheOutputShown) {
    const NetworkRunPtr run = trainNetwork(builtInData("listings-all"), {.epochs = 50});
    const std::vector<PlanePoint> points{{3, 9}, {30, 2}, {-1e6, 0}};
    for (const Count epoch : {0, 17, 50}) {
        const std::vector<Neuron> lines = run->hiddenLines(epoch);
        const Neuron output = run->outputNeuron(epoch);
        for (std::size_t i = 0; i < points.size(); ++i) {
            double z = output.bias;
            for (std::size_t unit = 0; unit < lines.size(); ++unit)
                z += output.weights[unit] *
                     std::tanh(lines[unit].weights[0] * points[i].x +
                               lines[unit].weights[1] * points[i].y + lines[unit].bias);
            EXPECT_NEAR(run->evaluate(epoch, points)[i], z, 1e-12);
        }
    }
    EXPECT_EQ(run->wrongRows(50).size(), run->finalWrongRows());
    EXPECT_EQ(run->stepOf(Playhead::end()), 50);
}

TEST(NetworkRun, StuckMeansThatMoreEpochsDoNotHelp) {
    const DataPtr data = builtInData("xor");
    int stuck = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const NetworkRunPtr run = trainNetwork(data, {.hiddenUnits = 2, .seed = seed});
        EXPECT_EQ(run->outcome() == NetworkOutcome::Solved, run->finalWrongRows() == 0);
        if (run->outcome() != NetworkOutcome::Stuck) continue;
        ++stuck;
        EXPECT_NE(trainNetwork(data, {.hiddenUnits = 2, .seed = seed, .epochs = 4000})->outcome(),
                  NetworkOutcome::Solved);
    }
    EXPECT_GT(stuck, 0);
    EXPECT_EQ(trainNetwork(data, {.epochs = 1})->outcome(), NetworkOutcome::Unfinished);
    EXPECT_EQ(trainNetwork(data, {.rate = 1e-6})->outcome(), NetworkOutcome::Unfinished);
}

TEST(NetworkRun, LargeDataIsSampledAndPublishesPartialRuns) {
    std::vector<NetworkRunPtr> partials;
    const NetworkRunPtr run = trainNetwork(twoClouds(20'000, 4), {.epochs = 150}, {},
                                           [&](const auto& part) { partials.push_back(part); });
    EXPECT_TRUE(run->rowBudgetReached());
    EXPECT_LT(run->wrongRows(150).size(), 550);
    ASSERT_FALSE(partials.empty());
    EXPECT_EQ(partials[0]->outcome(), NetworkOutcome::StillRunning);
    EXPECT_EQ(partials[0]->losses().back(), run->losses()[partials[0]->epochs()]);
}

TEST(NetworkRun, UnitsDoNotMatterAndBadSettingsAreRefused) {
    const std::vector<LabelledPoint> points{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}};
    for (const double scale : {1e-300, 1e300})
        EXPECT_EQ(trainNetwork(scaledData(points, scale))->outcome(), NetworkOutcome::Solved);
    EXPECT_THROW(trainNetwork(makePlaneData(points), {.hiddenUnits = 9}), Fault);
    EXPECT_THROW(trainNetwork(makePlaneData(points), {.rate = 0}), Fault);
    EXPECT_THROW(trainNetwork(makePlaneData({})), Fault);
}

}  // namespace
}  // namespace plab
