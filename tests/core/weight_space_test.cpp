#include <gmock/gmock.h>

#include "core/analysis/separability.h"
#include "core/analysis/start_map.h"
#include "core/analysis/weight_path.h"
#include "core/data/built_in.h"
#include "core/data/mapped_data.h"
#include "core/decimal.h"
#include "core/fault.h"
#include "core/learners/pocket.h"
#include "core/learners/step_network.h"
#include "tests/core/small_grids.h"

namespace plab {
namespace {

using testing::ElementsAre;

void expectCellsAreRuns(const StartMap& map) {
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const StartCell& cell = *map.cell(random.integer(0, 255), random.integer(0, 255));
        Experiment experiment = map.experiment();
        experiment.settings.start.weights = {cell.start.x, cell.start.y};
        const RunPtr run = train(experiment);
        ASSERT_EQ(cell.epochs, run->epochs());
        ASSERT_EQ(cell.wrongRows, run->finalWrongRows());
        ASSERT_EQ(cell.converged, run->stop() == Stop::Converged);
    }
}

TEST(StartMap, EachCellIsTheRunFromASliderPosition) {
    std::vector<StartMapPtr> partials;
    const StartMapPtr map =
        startMap(defaultExperiment(builtInData("listings-separable")), {-10, 10}, {},
                 [&](const auto& part) { partials.push_back(part); });
    EXPECT_TRUE(map->complete());
    EXPECT_FALSE(map->budgetReached());
    for (int index = 0; index < StartMap::side; ++index) {
        const double weight = map->weightAt(index);
        ASSERT_EQ(weight, roundToPlaces(weight, 2));
        ASSERT_EQ(map->indexOf(weight), index);
        ASSERT_EQ(map->cell(index, 3)->start, (PlanePoint{weight, map->weightAt(3)}));
    }
    expectCellsAreRuns(*map);
    ASSERT_FALSE(partials.empty());
    EXPECT_FALSE(partials[0]->complete());
    expectCellsAreRuns(*partials[0]);
}

TEST(StartMap, FollowsEverySettingAndStopsAtItsBudget) {
    std::vector<Experiment> experiments(4, defaultExperiment(builtInData("listings-all")));
    experiments[0].settings.shuffleSeed = 3;
    experiments[1].settings.fixedBias = true;
    experiments[2].settings.arithmetic = Arithmetic::Float;
    experiments[3].settings.rate = 0.123456789;
    for (Experiment& experiment : experiments) {
        experiment.settings.epochLimit = 5;
        const StartMapPtr map = startMap(experiment, {-10, 10}, {}, {}, 2'000'000);
        EXPECT_TRUE(map->budgetReached());
        expectCellsAreRuns(*map);
    }
    EXPECT_EQ(startMap(experiments[0], {-10, 10}, {}, {}, 10)->cell(0, 0), nullptr);
    EXPECT_EQ(startMap(experiments[0], {-10, 10}, {}, {}, 6'000)->trainedCells().size(), 1);
    const DataPtr tiny = makePlaneData(std::array{LabelledPoint{1e-170, 2e-170, 1}});
    EXPECT_THROW(startMap(defaultExperiment(tiny), {-10, 10}), Fault);
}

TEST(WeightPath, HasAPointForEachCorrectionUpToTheStep) {
    const WeightPath path = weightPath(*train(defaultExperiment(builtInData("fourteen"))), 4);
    EXPECT_FALSE(path.thinned);
    EXPECT_THAT(path.points, ElementsAre(PlanePoint{0.8, 0.2}, PlanePoint{0.916, 0.6392},
                                         PlanePoint{1.0392, 1.0696}, PlanePoint{0.6024, 0.6176}));
}

TEST(WeightPath, ALongRunIsThinnedButKeepsItsEnds) {
    Experiment experiment = defaultExperiment(builtInData("listings-all"));
    for (const Count epochs : {60, 3000}) {
        experiment.settings.epochLimit = epochs;
        const RunPtr run = train(experiment);
        const WeightPath path = weightPath(*run, run->steps(), 100);
        EXPECT_TRUE(path.thinned);
        ASSERT_EQ(path.points.size(), 100);
        EXPECT_EQ(path.points.front(), (PlanePoint{0.8, 0.2}));
        EXPECT_EQ(path.points.back().x, run->finalNeuron().weights[0]);
    }
}

TEST(FeatureMap, TheLogRatioLeavesOnlyTheSixOddListings) {
    const DataPtr all = builtInData("listings-all");
    const DataPtr mapped = MappedData(all, FeatureMap::LogRatio).inputs();
    EXPECT_EQ(pocket(*train({mapped, defaultSettings(*all)})).best().wrongRows, 6);
    const StepJudge twoLines(all, cheapOrDearBaits());
    std::vector<Count> usual;
    for (Count row = 0; row < all->size(); ++row)
        if (!twoLines.isWrong(row)) usual.push_back(row);
    EXPECT_THAT(
        train({selectRows(*mapped, usual, {}), defaultSettings(*all)})->correctionsPerEpoch(),
        ElementsAre(39, 1, 0));
}

TEST(FeatureMap, RowsWithoutALogarithmAreListed) {
    const MappedData mapped(makePlaneData({{{0, 1, 1}, {2, 2, -1}, {1, 0, 1}, {-1, 2, 1}}}),
                            FeatureMap::LogRatio);
    EXPECT_THAT(mapped.leftOutRows(), ElementsAre(0, 2, 3));
    EXPECT_THAT(mapped.kept()->columns().values, ElementsAre(2, 2));
    EXPECT_EQ(mapped.inputs()->label(0), -1);
    EXPECT_FALSE(mapped.mapPoint({0, 0}));
}

TEST(FeatureMap, ValuesAreThoseOfAPencil) {
    const DataPtr data = makePlaneData({{{0.1, 0.2, 1}, {1.1, 0.2, -1}}});
    const auto values = [&](FeatureMap map) {
        return MappedData(data, map).inputs()->columns().values;
    };
    EXPECT_THAT(values(FeatureMap::SumAndProduct), ElementsAre(0.3, 1.3, 0.02, 0.22));
    EXPECT_THAT(values(FeatureMap::Squares), ElementsAre(0.01, 1.21, 0.04, 0.04));
    EXPECT_THAT(values(FeatureMap::Standardised),
                testing::Pointwise(testing::DoubleNear(1e-15), {-1.0, 1.0, 0.0, 0.0}));
    EXPECT_EQ(MappedData(data, FeatureMap::None).inputs(), data);
    EXPECT_TRUE(separability(*MappedData(builtInData("xor"), FeatureMap::SumAndProduct).inputs())
                    .separable);
}

}  // namespace
}  // namespace plab
