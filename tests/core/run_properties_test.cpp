#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <numeric>

#include "core/analysis/many_starts.h"
#include "core/data/built_in.h"
#include "core/decimal.h"
#include "core/fault.h"
#include "core/learners/all_learners.h"
#include "core/random.h"
#include "core/training/moment.h"

namespace plab {
namespace {

/// Few distinct values, so that many rows land exactly on the line.
Experiment tieHeavyExperiment(std::uint64_t seed, int mostRows) {
    Random random(seed);
    const int features = random.integer(1, 5);
    DataColumns columns;
    for (int row = random.integer(1, mostRows); row > 0; --row) {
        columns.labels.push_back(random.chance(0.4) ? 1 : -1);
        for (int feature = 0; feature < features; ++feature)
            columns.values.push_back(random.integer(-4, 4) / 10.0);
    }
    Settings settings{.start = seed % 2 ? zeroNeuron(features) : randomNeuron(features, seed),
                      .rate = random.integer(1, 30) / 10.0,
                      .epochLimit = random.integer(1, 30),
                      .tie = static_cast<Tie>(random.integer(0, 2)),
                      .fixedBias = random.chance(0.2)};
    return {std::make_shared<Dataset>(features, columns, DataNames()), settings};
}

/// The textbook's rule, written apart from the product's. Returns (w…, b) after every step.
template <class Number>
std::vector<std::vector<Number>> textbookRun(const Experiment& experiment,
                                             std::vector<Number> neuron, Number rate,
                                             Number dataScale) {
    const Dataset& data = *experiment.data;
    const Settings& settings = experiment.settings;
    const auto x = [&](Count row, int feature) -> Number {
        if (feature == data.features()) return dataScale;
        if constexpr (std::is_integral_v<Number>)
            return std::llround(data.at(row, feature) * dataScale);
        return data.at(row, feature);
    };
    std::vector<std::vector<Number>> history{neuron};
    for (bool changed = true;
         changed && std::ssize(history) <= settings.epochLimit * data.size();) {
        changed = false;
        for (Count row = 0; row < data.size(); ++row) {
            Number z = 0;
            for (int feature = 0; feature <= data.features(); ++feature)
                z += neuron[feature] * x(row, feature);
            const int y = data.label(row);
            const bool corrects = settings.tie == Tie::Mistake    ? y * z <= 0
                                  : settings.tie == Tie::Positive ? (z >= 0) != (y > 0)
                                                                  : (z > 0) != (y > 0);
            for (int feature = 0; corrects && feature < data.features() + !settings.fixedBias;
                 ++feature)
                neuron[feature] += rate * y * x(row, feature);
            changed |= corrects;
            history.push_back(neuron);
        }
    }
    return history;
}

std::vector<double> flattened(Neuron neuron) {
    neuron.weights.push_back(neuron.bias);
    return neuron.weights;
}

std::vector<double> neuronAfter(const Run& run, Count step) {
    return flattened(momentAt(run, {Unit::Row, step}).after.neuron);
}

/// Once on each instruction set that this processor has, since each has its own build of the scan.
class EachVectorUnit : public testing::TestWithParam<std::int64_t> {
protected:
    EachVectorUnit() { hwy::SetSupportedTargetsForTest(GetParam()); }
    ~EachVectorUnit() override { hwy::SetSupportedTargetsForTest(0); }
};
INSTANTIATE_TEST_SUITE_P(RunProperties, EachVectorUnit,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()));

TEST_P(EachVectorUnit, ExactArithmeticEqualsIntegerArithmetic) {
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        SCOPED_TRACE(seed);
        const Experiment experiment = tieHeavyExperiment(seed, 60);
        // Data and rate in tenths, so the neuron is in hundredths.
        std::vector<std::int64_t> start;
        for (const double value : flattened(experiment.settings.start))
            start.push_back(std::llround(value * 100));
        const auto history = textbookRun<std::int64_t>(
            experiment, start, std::llround(experiment.settings.rate * 10), 10);
        const RunPtr run = train(experiment);
        ASSERT_EQ(run->problem().arithmetic(), Arithmetic::Exact);
        ASSERT_EQ(run->steps(), std::ssize(history) - 1);
        for (const Count step : {run->steps() / 3, run->steps()}) {
            std::vector<double> expected;
            for (const std::int64_t hundredths : history[step])
                expected.push_back(hundredths / 100.0);
            ASSERT_EQ(neuronAfter(*run, step), expected);
        }
    }
}

/// Wide rows of each kind that is packed differently: few small values, with many ties; whole
/// numbers too large for 16 bits; and full doubles, whose features differ vastly in size.
Experiment wideExperiment(std::uint64_t seed) {
    Random random(seed);
    const int features = random.integer(leastWideFeatures, 70);
    const int rows = random.integer(1, 80);
    const double size = std::array{1.0, 1e-60, 1e60}[seed / 3 % 3];
    DataColumns columns;
    for (int row = 0; row < rows; ++row) columns.labels.push_back(random.chance(0.5) ? 1 : -1);
    columns.values.resize(Count{rows} * features);
    for (int feature = 0; feature < features; ++feature) {
        const double scale = size * std::pow(10, random.integer(-4, 4));
        for (int row = 0; row < rows; ++row)
            columns.values[ValueLayout::of(features, rows).place(row, feature)] =
                (seed % 3 == 0   ? random.integer(-1, 1) * random.chance(0.2)
                 : seed % 3 == 1 ? random.integer(-2, 2) * 50'000 + random.integer(0, 1)
                                 : random.normal() * scale);
    }
    Settings settings{.start = zeroNeuron(features),
                      .epochLimit = 12,
                      .tie = static_cast<Tie>(random.integer(0, 2)),
                      .fixedBias = random.chance(0.2)};
    if (seed % 2 == 0) settings.arithmetic = Arithmetic::Float;
    if (seed % 2 == 0) settings.rate = 0.1;
    return {std::make_shared<Dataset>(features, columns, DataNames()), settings};
}

TEST_P(EachVectorUnit, WideRowsGiveTheTextbooksRunToTheLastBit) {
    for (std::uint64_t seed = 1; seed <= 90; ++seed) {
        SCOPED_TRACE(seed);
        const Experiment experiment = wideExperiment(seed);
        const Dataset& data = *experiment.data;
        const auto history = textbookRun<double>(experiment, flattened(experiment.settings.start),
                                                 experiment.settings.rate, 1);
        const RunPtr run = train(experiment);
        ASSERT_TRUE(run->problem().rows().packed);
        ASSERT_EQ(run->steps(), std::ssize(history) - 1);
        for (const Count step : {Count{0}, run->steps() / 3, run->steps()}) {
            const ScoredNeuron scored = momentAt(*run, {Unit::Row, step}).after;
            ASSERT_EQ(flattened(scored.neuron), history[step]);
            Count wrong = 0;
            for (Count row = 0; row < data.size(); ++row)
                wrong += answerFor(activation(scored.neuron, data.rows(), row),
                                   experiment.settings.tie) != data.label(row);
            ASSERT_EQ(scored.wrongRows, wrong);
            ASSERT_EQ(run->problem().wrongRows(scored.scaled), wrong);
        }
    }
}

/// Doubles hold small whole numbers exactly, so the two arithmetics must agree on them.
TEST_P(EachVectorUnit, IntegersAndDoublesAgreeOnLongRunsWithRareOrCommonCorrections) {
    for (std::uint64_t seed = 1; seed <= 48; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const double noise = std::array{0.0, 0.01, 0.1, 0.5}[seed % 4];
        const int reach = seed % 3 == 0 ? 3 : 40'000;
        std::vector<LabelledPoint> points(random.integer(1, 3000));
        for (LabelledPoint& point : points) {
            point = {1.0 * random.integer(-reach, reach), 1.0 * random.integer(-reach, reach)};
            point.label = (point.x > 2 * point.y) == random.chance(noise) ? -1 : 1;
        }
        Experiment experiment{
            makePlaneData(points),
            {.start = {{1.0 * random.integer(-5, 5), 2}, -1},
             .rate = 1.0 * random.integer(1, 3),
             .epochLimit = 4,
             .tie = static_cast<Tie>(random.integer(0, 2)),
             .fixedBias = random.chance(0.2),
             .learner = learnerNamed(std::array{"rosenblatt", "averaged", "batch"}[seed / 16 % 3]),
             .margin = seed % 5 == 0 ? 2.0 * reach : 0}};
        const RunPtr integers = train(experiment);
        ASSERT_EQ(integers->problem().arithmetic(), Arithmetic::Exact);
        experiment.settings.arithmetic = Arithmetic::Float;
        const RunPtr doubles = train(experiment);
        ASSERT_EQ(integers->correctionsPerEpoch(), doubles->correctionsPerEpoch());
        ASSERT_EQ(integers->finalNeuron(), doubles->finalNeuron());
        const Count correction = integers->corrections() / 2 + 1;
        if (correction > integers->corrections()) continue;
        ASSERT_EQ(integers->stepOfCorrection(correction), doubles->stepOfCorrection(correction));
    }
}

TEST(RunProperties, ARunThatWouldOverflowIntegersIsTrainedInFloats) {
    const std::array<LabelledPoint, 3> points{{{2e9, 2e9, 1}, {2e9, 1e9, -1}, {2e9, 2e9, -1}}};
    Experiment experiment{makePlaneData(points),
                          {.start = zeroNeuron(2), .rate = 1e6, .epochLimit = 9}};
    const RunPtr run = train(experiment);
    EXPECT_EQ(run->problem().arithmetic(), Arithmetic::Float);
    EXPECT_EQ(flattened(run->finalNeuron()),
              textbookRun<double>(experiment, {0, 0, 0}, 1e6, 1).back());
}

TEST(RunProperties, NoPowerOfTwoMakesACorrectionWrapRoundUnnoticed) {
    for (int rowPower = 10; rowPower <= 32; rowPower += 2)
        for (int ratePower = 20; ratePower <= 52; ++ratePower) {
            const double x = std::ldexp(1, rowPower);
            const std::array<LabelledPoint, 2> points{{{x, 0, 1}, {-x, 0, -1}}};
            const RunPtr run = train({makePlaneData(points),
                                      {.start = zeroNeuron(2),
                                       .rate = std::ldexp(1, ratePower),
                                       .epochLimit = 5,
                                       .tie = Tie::Mistake}});
            ASSERT_EQ(run->finalNeuron().weights[0], std::ldexp(1, rowPower + ratePower));
            ASSERT_EQ(run->corrections(), 1);
        }
}

TEST_P(EachVectorUnit, FeaturesThatAreAlwaysZeroChangeNoLearnersRun) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed)
        for (const Learner* learner : allLearners()) {
            SCOPED_TRACE(std::to_string(seed) + learner->traits().name);
            Experiment narrow = tieHeavyExperiment(seed, 40);
            narrow.settings.learner = learner;
            narrow.settings.rate /= 10;
            narrow.settings.margin = seed % 3 * 0.05;
            if (seed % 2 == 0) narrow.settings.shuffleSeed = seed;
            DataColumns columns{.labels = narrow.data->columns().labels};
            forEachValue(20, narrow.data->size(), [&](Count row, int feature) {
                columns.values.push_back(
                    feature < narrow.data->features() ? narrow.data->at(row, feature) : 0);
            });
            Experiment wide{std::make_shared<Dataset>(20, columns, DataNames()), narrow.settings};
            wide.settings.start.weights.resize(20);
            Neuron expected = train(narrow)->finalNeuron();
            expected.weights.resize(20);
            ASSERT_EQ(train(wide)->finalNeuron(), expected);
        }
}

TEST_P(EachVectorUnit, StartsTrainedSideBySideEndAsEachDoesAlone) {
    int compared = 0;
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        SCOPED_TRACE(seed);
        Experiment experiment = tieHeavyExperiment(seed, 12);
        if (experiment.data->features() != 2) continue;
        if (seed % 3 == 0) experiment.settings.arithmetic = Arithmetic::Float;
        // A rate so long that exact arithmetic runs out in the middle of some runs.
        if (seed % 7 == 0) experiment.settings.rate = 1.0000000000001;
        Random random(seed, 1);
        std::vector<PlanePoint> starts(random.integer(1, 21));
        for (PlanePoint& start : starts)
            start = {random.integer(-9, 9) / 10.0, random.integer(-3, 3) / 100.0};
        Count budget = maxEpochs;
        const std::vector<StartCell> cells = trainFromEach(experiment, starts, budget);
        ASSERT_EQ(cells.size(), starts.size());
        for (const StartCell& cell : cells) {
            experiment.settings.start.weights = {cell.start.x, cell.start.y};
            const RunPtr run = train(experiment);
            ASSERT_EQ(
                std::tuple(cell.epochs, cell.wrongRows, cell.converged),
                std::tuple(run->epochs(), run->finalWrongRows(), run->stop() == Stop::Converged));
            ++compared;
        }
    }
    EXPECT_GT(compared, 500);
}

TEST_P(EachVectorUnit, SeekingInFloatEqualsThePlainLoopBitForBit) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        SCOPED_TRACE(seed);
        Experiment experiment = tieHeavyExperiment(seed, 300);
        experiment.settings.arithmetic = Arithmetic::Float;
        const auto history = textbookRun<double>(experiment, flattened(experiment.settings.start),
                                                 experiment.settings.rate, 1);
        const RunPtr run = train(experiment);
        ASSERT_EQ(flattened(run->finalNeuron()), history.back());
        Random random(seed);
        for (int seek = 0; seek < 20; ++seek) {
            const int step = random.integer(0, static_cast<int>(run->steps()));
            ASSERT_EQ(neuronAfter(*run, step), history[step]);
        }
    }
}

TEST_P(EachVectorUnit, SeekingEqualsWalkingStraightThroughWhenShuffled) {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        SCOPED_TRACE(seed);
        Experiment experiment = tieHeavyExperiment(seed, 400);
        experiment.settings.shuffleSeed = seed;
        const RunPtr run = train(experiment);
        Cursor cursor(run->problem());
        std::vector<int> visits(run->data().size());
        while (cursor.state().step < run->steps()) {
            const Visit visit = visitNext(run->problem(), cursor);
            ++visits[visit.row];
            if (!visit.corrected || cursor.state().corrections % 37 != 1) continue;
            const Moment moment = momentAt(*run, {Unit::Correction, cursor.state().corrections});
            ASSERT_EQ(moment.step, cursor.state().step);
            ASSERT_EQ(moment.visit->row, visit.row);
            ASSERT_EQ(moment.after.scaled, cursor.state().scaled);
        }
        EXPECT_THAT(visits, testing::Each(run->epochs()));
        EXPECT_EQ(cursor.state().scaled, run->finalState().scaled);
        Count wrong = 0;
        for (Count row = 0; row < run->data().size(); ++row)
            wrong += run->problem().isWrong(cursor.state().scaled, row);
        EXPECT_EQ(run->finalWrongRows(), wrong);
    }
}

TEST(RunProperties, SteppingForwardAndBackReturnsToTheSameStep) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const RunPtr run = train(tieHeavyExperiment(seed, 8));
        for (const Unit unit : {Unit::Row, Unit::Correction, Unit::Epoch})
            for (Playhead here; run->stepOf(here) < run->steps(); here = run->next(here, unit))
                ASSERT_EQ(run->stepOf(run->previous(run->next(here, unit), unit)),
                          run->stepOf(here));
    }
}

TEST(LongRuns, KeepABoundedNumberOfCheckpointsAndStillSeek) {
    Experiment experiment = defaultExperiment(builtInData("listings-all"));
    experiment.settings.epochLimit = 20'000;
    const RunPtr run = train(experiment);
    EXPECT_LE(std::ssize(run->checkpoints().all()), Checkpoints::capacity);
    const std::vector<Count> histogram = run->correctionHistogram(2048);
    EXPECT_EQ(std::reduce(histogram.begin(), histogram.end()), run->corrections());
    experiment.settings.epochLimit = 12'345;
    EXPECT_EQ(momentAt(*run, {Unit::Epoch, 12'345}).after.neuron, train(experiment)->finalNeuron());
}

TEST(LongRuns, ALateCycleKeepsItsTrueLength) {
    CycleFinder finder;
    std::optional<Cycle> cycle;
    for (Count epoch = 0; !cycle; ++epoch)
        cycle = finder.observe(epoch, {{1.0 * (epoch < 50'001 ? epoch : 50'001 + epoch % 77)}, 0});
    EXPECT_EQ(cycle->length(), 77);
    EXPECT_LT(cycle->repeatEpoch, 50'200);
}

TEST(Arithmetic, OnlyNumbersThatARunReachesEndExactness) {
    // Any bound from the two columns' extremes fails, but no row is large in both.
    const std::array<LabelledPoint, 2> large{{{7e7, 0, 1}, {0, 7e7, -1}}};
    EXPECT_EQ(train(defaultExperiment(makePlaneData(large)))->problem().arithmetic(),
              Arithmetic::Exact);

    const std::array<LabelledPoint, 2> larger{{{1e8, 0, 1}, {0, 1e8, -1}}};
    Experiment experiment = defaultExperiment(makePlaneData(larger));
    EXPECT_EQ(train(experiment)->problem().arithmetic(), Arithmetic::Float);
    experiment.settings.arithmetic = Arithmetic::Exact;
    EXPECT_THAT([&] { train(experiment); },
                testing::Throws<Fault>(testing::Field(&Fault::code, FaultCode::NotExact)));
}

TEST(Arithmetic, OverflowIsAFaultAndNotAResult) {
    const std::array<LabelledPoint, 2> huge{{{1e300, 1e300, -1}, {1e300, -1e300, 1}}};
    EXPECT_THAT([&] { train(defaultExperiment(makePlaneData(huge))); },
                testing::Throws<Fault>(testing::Field(&Fault::code, FaultCode::Overflow)));
}

TEST(Arithmetic, UnderflowIsAFaultUnlessFloatIsAskedFor) {
    const std::array<LabelledPoint, 2> tiny{{{1e-300, 0, -1}, {0, 1e-300, 1}}};
    Experiment experiment = defaultExperiment(makePlaneData(tiny));
    EXPECT_THAT([&] { train(experiment); },
                testing::Throws<Fault>(testing::Field(&Fault::code, FaultCode::Underflow)));
    experiment.settings.arithmetic = Arithmetic::Float;
    EXPECT_EQ(train(experiment)->stop(), Stop::EpochLimit);
}

TEST(Seeds, GiveTheSameNumbersOnEveryPlatform) {
    // The first output of the reference SplitMix64 from a state of zero.
    EXPECT_EQ(Random::mix(0x9e3779b97f4a7c15), 0xe220a8397b1dcdafU);
    EXPECT_EQ(randomNeuron(2, 1), (Neuron{{-0.49, -0.83}, -0.42}));
}

}  // namespace
}  // namespace plab
