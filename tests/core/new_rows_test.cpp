#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "core/analysis/homework.h"
#include "core/analysis/test_scores.h"
#include "core/data/built_in.h"
#include "core/data/generator_settings.h"
#include "core/data/letters.h"
#include "core/fault.h"
#include "core/learners/all_learners.h"
#include "core/random.h"
#include "core/table/test_table.h"
#include "core/training/step_table.h"

namespace plab {
namespace {

using testing::ElementsAre;

DataPtr rowsBetween(const Dataset& data, Count first, Count last) {
    std::vector<Count> rows(last - first);
    std::ranges::iota(rows, first);
    return selectRows(data, rows, {.subject = Subject::Listings});
}

TestScores scoresOn(const DataPtr& training, const DataPtr& test) {
    Experiment experiment = defaultExperiment(training);
    experiment.settings.epochLimit = 1000;
    experiment.settings.test.data = test;
    return scoreOnTestRows(*train(experiment));
}

TEST(TestRows, TheLessonsCountsHold) {
    const DataPtr cheaper = builtInData("listings-separable");
    const TestScores fourteen = scoresOn(builtInData("fourteen"), cheaper);
    EXPECT_EQ(fourteen.training.wrong(), 0);
    EXPECT_EQ(fourteen.test.wrong(), 135);
    for (const auto& [rows, wrong] : {std::pair{14, 7}, {50, 5}, {100, 1}, {200, 0}})
        EXPECT_EQ(
            scoresOn(rowsBetween(*cheaper, 0, rows), rowsBetween(*cheaper, 400, 569)).test.wrong(),
            wrong);
}

TEST(TestRows, ASplitIsInProportionAndFollowsItsSeed) {
    const Dataset& data = *builtInData("listings-all");
    for (const double share : {0.01, 0.25, 0.3, 0.9}) {
        const RowSplit split = splitRows(data, share, 7);
        ASSERT_EQ(std::ssize(split.test), std::llround(share * 1100));
        EXPECT_NEAR(selectRows(data, split.test, {})->positives(), share * 139, 0.51);
        std::set<Count> all(split.training.begin(), split.training.end());
        all.insert(split.test.begin(), split.test.end());
        EXPECT_EQ(all.size(), split.training.size() + split.test.size());
        EXPECT_EQ(all.size(), 1100U);
        EXPECT_EQ(split.test, splitRows(data, share, 7).test);
        EXPECT_NE(split.test, splitRows(data, share, 8).test);
    }
}

TEST(TestRows, NeverAffectTrainingOrStandardisingAndAreCountedAsALoopCountsThem) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed)
        for (const Learner* learner : allLearners()) {
            SCOPED_TRACE(std::to_string(seed) + learner->traits().name);
            const DataPtr data = generateMoons(60, seed);
            const RowSplit split = splitRows(*data, 0.4, seed);
            const Settings settings{.map = FeatureMap::Standardised, .learner = learner};
            Experiment alone = withDefaults({selectRows(*data, split.training, {}), settings});
            Experiment tested = {data, settings};
            tested.settings.test = {.share = 0.4, .seed = seed};
            tested = withDefaults(tested);
            tested.settings.epochLimit = 6;
            const RunPtr run = train(tested);
            const TestScores scores = scoreOnTestRows(*run);
            ASSERT_EQ(std::ssize(scores.testWrongPerEpoch), run->epochs());
            for (Count epoch = 1; epoch <= run->epochs(); ++epoch) {
                alone.settings.epochLimit = epoch;
                const RunPtr shorter = train(alone);
                const Neuron neuron = shorter->finalNeuron();
                const std::vector<Standardiser>& scaling = shorter->problem().mapped()->scaling();
                Count wrong = 0;
                for (const Count row : split.test) {
                    const double z = neuron.weights[0] * scaling[0](data->at(row, 0)) +
                                     neuron.weights[1] * scaling[1](data->at(row, 1)) + neuron.bias;
                    wrong += (z >= 0) != (data->label(row) > 0);
                }
                ASSERT_EQ(scores.testWrongPerEpoch[epoch - 1], wrong);
                ASSERT_EQ(scores.trainingWrongPerEpoch[epoch - 1], shorter->finalWrongRows());
            }
            EXPECT_EQ(scores.test.wrong(), scores.testWrongPerEpoch.back());
        }
}

TEST(TestRows, AFreshSampleIsNeverTheTrainingRows) {
    for (const std::string_view name : {"listings-all", "letters", "letters-4"}) {
        EXPECT_EQ(freshSample(name, 1)->features(), builtInData(name)->features());
        EXPECT_NE(freshSample(name, 1)->columns().values, builtInData(name)->columns().values);
        EXPECT_NE(freshSample(name, 1)->columns().values, freshSample(name, 2)->columns().values);
    }
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const GeneratorSettings moons{Generator::Moons, 1000, seed};
        EXPECT_NE(moons.freshSample(seed)->columns().values, moons.generate()->columns().values);
    }
    EXPECT_EQ(freshSample("xor", 1), nullptr);
}

TEST(TestTable, IsReadByTheSameColumnsAndClasses) {
    const auto first = std::make_shared<Table>("a,b,c,kind\n1,2,3,cat\n4,5,6,dog\n7,8,1,dog\n");
    const DataPtr training = importTable(*first, {.features = {2, 0}, .label = 3}).data;
    const auto read = [&](const char* text) {
        return importTestTable(Table(text), "", *training).data->columns();
    };
    EXPECT_THAT(read("kind,c,a\ndog,30,10\ncat,60,40\n").values, ElementsAre(30, 60, 10, 40));
    EXPECT_THAT(read("10,20,30,cat\n40,50,60,dog\n").values, ElementsAre(30, 60, 10, 40));
    EXPECT_THAT(read("a,b,c,kind\n1,2,3,cat\n4,5,7,cat\n").labels, ElementsAre(-1, -1));
    EXPECT_THAT(read("a,b,c,kind\n1,2,3,dog\n4,5,7,eel\n2,2,2,cat\n").labels, ElementsAre(1, -1));
    EXPECT_THROW(read("a,b,kind\n1,2,cat\n4,5,dog\n"), Fault);
    EXPECT_THROW(read("a,b,c,kind\n1,2,3,0\n4,5,7,1\n"), Fault);
}

TEST(Letters, AreSeededPicturesThatTheRuleTellsApart) {
    for (char letter = 'B'; letter <= 'Z'; ++letter) {
        const DataPtr data = generateLetters(40, letter, letter, letter - 1);
        ASSERT_EQ(data->pictureWidth(), 20);
        ASSERT_EQ(data->positives(), 20);
        EXPECT_EQ(data->magnitude(), 1);
        EXPECT_EQ(train(defaultExperiment(data))->stop(), Stop::Converged) << letter;
    }
    EXPECT_EQ(generateLetters(9, 3)->columns().values, generateLetters(9, 3)->columns().values);
    EXPECT_NE(generateLetters(9, 3)->columns().values, generateLetters(9, 4)->columns().values);
    EXPECT_THROW(generateLetters(9, 3, 'E', 'E'), Fault);
    EXPECT_THROW(generateLetters(maxLetterRows + 1, 3), Fault);
}

TEST(Homework, EveryKeyEqualsAnIndependentLoopAndTheWorkIsEven) {
    std::set<std::vector<double>> seen;
    const std::vector<RunPtr> problems = homeworkProblems(300, 11);
    for (const RunPtr& run : problems) {
        const Dataset& data = run->data();
        ASSERT_TRUE(data.size() >= 4 && data.size() <= 6 && data.places() == 0 &&
                    data.magnitude() <= 5);
        ASSERT_TRUE(seen.insert(data.columns().values).second);
        Neuron neuron = run->settings().start;
        std::vector<std::pair<double, Neuron>> steps;
        int corrections = 0;
        for (bool moved = true; std::exchange(moved, false);)
            for (Count row = 0; row < data.size(); ++row) {
                const double z = neuron.weights[0] * data.at(row, 0) +
                                 neuron.weights[1] * data.at(row, 1) + neuron.bias;
                if (const int y = data.label(row); (z >= 0) != (y > 0)) {
                    neuron = {{neuron.weights[0] + y * data.at(row, 0),
                               neuron.weights[1] + y * data.at(row, 1)},
                              neuron.bias + y};
                    moved = true;
                    ++corrections;
                }
                steps.emplace_back(z, neuron);
            }
        ASSERT_TRUE(corrections >= 3 && corrections <= 6 && std::ssize(steps) <= 4 * data.size());
        std::vector<std::pair<double, Neuron>> key;
        forStepLines(*run, StepLines::Visits, 0, run->steps(),
                     [&](const StepLine& line) { key.emplace_back(line.visit.z, line.after); });
        ASSERT_EQ(key, steps);
    }
    EXPECT_EQ(homeworkProblems(7, 11).back()->data().columns().values,
              problems[6]->data().columns().values);
}

TEST(StepTable, ListsTheHandoutsStepsAndCorrectionsAreThoseVisitsThatCorrect) {
    const RunPtr run = train(defaultExperiment(builtInData("fourteen")));
    std::string text;
    writeSteps(*run, StepLines::Corrections, 3, ',',
               [&](std::string_view piece) { text += piece; });
    EXPECT_EQ(text,
              "step,epoch,row,x1,x2,y,z,answer,corrected,w1,w2,b\n"
              "1,1,1,1.45,5.49,1,-3.742,-1,1,0.916,0.6392,-5.92\n"
              "2,1,2,1.54,5.38,1,-1.070464,-1,1,1.0392,1.0696,-5.84\n"
              "4,1,4,5.46,5.65,-1,5.877272,1,1,0.6024,0.6176,-5.92\n");
    std::vector<Count> correcting;
    forStepLines(*run, StepLines::Visits, 0, run->steps(), [&](const StepLine& line) {
        if (line.visit.corrected) correcting.push_back(line.step);
    });
    std::vector<Count> listed(correcting.begin(), correcting.begin() + 5);
    forStepLines(*run, StepLines::Corrections, 5, run->corrections(),
                 [&](const StepLine& line) { listed.push_back(line.step); });
    EXPECT_EQ(listed, correcting);
}

}  // namespace
}  // namespace plab
