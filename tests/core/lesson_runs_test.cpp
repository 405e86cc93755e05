#include <gmock/gmock.h>

#include <fstream>

#include "core/data/built_in.h"
#include "core/data/listings.h"
#include "core/training/moment.h"

namespace plab {
namespace {

using testing::ElementsAre;

RunPtr lessonRun(std::string_view name) {
    return train(defaultExperiment(builtInData(name)));
}

TEST(Listings, CleaningGivesTheHandoutsTableRowForRow) {
    std::ifstream expected(PLAB_FIXTURES "/listings-cleaned.csv");
    std::string line;
    std::getline(expected, line);
    for (const Listing& listing : lessonListings().listings) {
        ASSERT_TRUE(std::getline(expected, line));
        EXPECT_EQ(line, std::to_string(static_cast<int>(listing.price)) + ',' +
                            std::to_string(static_cast<int>(listing.referencePrice())) +
                            (listing.bait ? ",1" : ",0"));
    }
    EXPECT_FALSE(std::getline(expected, line));
}

TEST(Listings, EachCleaningStepIsCounted) {
    const CleanedListings& cleaned = lessonListings();
    EXPECT_EQ(cleaned.rawRows, 1212);
    EXPECT_EQ(cleaned.memoryWithUnit, 215);
    EXPECT_EQ(cleaned.duplicates, 12);
    EXPECT_EQ(cleaned.withoutPrice, 100);
    EXPECT_EQ(builtInData("listings-all")->size(), 1100);
    EXPECT_EQ(builtInData("listings-all")->positives(), 139);
    EXPECT_EQ(builtInData("listings-separable")->size(), 569);
    EXPECT_EQ(builtInData("listings-separable")->positives(), 104);
}

TEST(LessonRuns, ConvergingSetsMatchTheHandoutToTheLastDigit) {
    struct Case {
        const char* name;
        std::vector<int> corrections;
        Neuron end;
    };
    const std::vector<Case> cases{
        {"toy", {1, 3, 0}, {{-0.56, 0.288}, 0}},
        {"fourteen", {6, 4, 2, 2, 0}, {{-0.9456, 1.444}, -5.84}},
        {"listings-separable", {63, 19, 6, 4, 3, 2, 2, 2, 2, 1, 0}, {{-4.8392, 2.8256}, -0.72}},
        {"and", {2, 3, 3, 2, 2, 3, 2, 1, 0}, {{3, 2}, -4}},
        {"or", {3, 1, 2, 2, 1, 0}, {{2, 2}, -1}},
        {"nand", {2, 3, 3, 2, 2, 3, 2, 1, 0}, {{-3, -2}, 4}},
        {"nor", {3, 1, 2, 2, 1, 0}, {{-2, -2}, 1}}};
    for (const Case& expected : cases) {
        SCOPED_TRACE(expected.name);
        const RunPtr run = lessonRun(expected.name);
        EXPECT_EQ(run->correctionsPerEpoch(), expected.corrections);
        EXPECT_EQ(run->finalNeuron(), expected.end);
        EXPECT_EQ(run->stop(), Stop::Converged);
        EXPECT_EQ(run->finalWrongRows(), 0);
        EXPECT_EQ(run->problem().arithmetic(), Arithmetic::Exact);
        EXPECT_FALSE(run->cycle());
    }
}

TEST(LessonRuns, AllListingsNeverSettle) {
    const RunPtr run = lessonRun("listings-all");
    const std::vector<int>& corrections = run->correctionsPerEpoch();
    ASSERT_EQ(corrections.size(), 60U);
    EXPECT_THAT(std::vector(corrections.begin(), corrections.begin() + 20),
                ElementsAre(192, 194, 212, 203, 191, 202, 212, 201, 199, 202, 199, 212, 189, 191,
                            194, 202, 192, 202, 188, 203));
    EXPECT_THAT(std::vector(corrections.end() - 5, corrections.end()),
                ElementsAre(201, 212, 220, 204, 194));
    EXPECT_EQ(std::ranges::min(corrections), 186);
    EXPECT_EQ(run->corrections(), 11951);
    EXPECT_EQ(run->finalNeuron(), (Neuron{{-0.252, 0.1496}, -0.16}));
    EXPECT_EQ(run->finalWrongRows(), 61);
    EXPECT_EQ(run->stop(), Stop::EpochLimit);
}

TEST(LessonRuns, AllListingsCycleWithoutEndingTheRun) {
    Experiment experiment = defaultExperiment(builtInData("listings-all"));
    experiment.settings.epochLimit = 932;
    EXPECT_FALSE(train(experiment)->cycle());
    experiment.settings.epochLimit = 1000;
    const RunPtr run = train(experiment);
    EXPECT_EQ(run->cycle(), (Cycle{80, 933}));
    EXPECT_EQ(run->epochs(), 1000);
}

TEST(LessonRuns, XorComesBackToZeroEveryEpoch) {
    const RunPtr run = lessonRun("xor");
    EXPECT_EQ(run->correctionsPerEpoch(), std::vector<int>(60, 4));
    EXPECT_EQ(run->finalNeuron(), zeroNeuron(2));
    EXPECT_EQ(run->cycle(), (Cycle{0, 1}));
    EXPECT_EQ(run->stop(), Stop::EpochLimit);
}

TEST(LessonRuns, TheFourStepsByHand) {
    struct Step {
        double z;
        bool corrected;
        Neuron after;
    };
    const std::vector<Step> steps{{-3.742, true, {{0.916, 0.6392}, -5.92}},
                                  {-1.070464, true, {{1.0392, 1.0696}, -5.84}},
                                  {-1.64136, false, {{1.0392, 1.0696}, -5.84}},
                                  {5.877272, true, {{0.6024, 0.6176}, -5.92}}};
    const RunPtr run = lessonRun("fourteen");
    for (Count step = 0; step < std::ssize(steps); ++step) {
        const Moment moment = momentAt(*run, {Unit::Row, step + 1});
        ASSERT_TRUE(moment.visit);
        EXPECT_EQ(moment.visit->z, steps[step].z);
        EXPECT_EQ(moment.visit->corrected, steps[step].corrected);
        EXPECT_EQ(moment.after.neuron, steps[step].after);
    }
}

TEST(LessonRuns, ElevenOfAndsCorrectionsAreOnTheLine) {
    const RunPtr run = lessonRun("and");
    int onTheLine = 0;
    for (Count correction = 1; correction <= run->corrections(); ++correction) {
        const Visit visit = *momentAt(*run, {Unit::Correction, correction}).visit;
        onTheLine += visit.z == 0 && visit.answer == run->data().label(visit.row);
    }
    EXPECT_EQ(run->corrections(), 18);
    EXPECT_EQ(onTheLine, 11);
}

TEST(LessonRuns, ExactAgreesWithAPencilAndFloatWithNumPy) {
    Experiment experiment{builtInData("and"), {.start = zeroNeuron(2), .rate = 0.1}};
    const RunPtr pencil = train(experiment);
    EXPECT_THAT(pencil->correctionsPerEpoch(), ElementsAre(2, 3, 3, 2, 1, 0));
    EXPECT_EQ(pencil->finalNeuron(), (Neuron{{0.2, 0.1}, -0.3}));
    experiment.settings.arithmetic = Arithmetic::Float;
    EXPECT_THAT(train(experiment)->correctionsPerEpoch(), ElementsAre(2, 3, 3, 0));
}

}  // namespace
}  // namespace plab
