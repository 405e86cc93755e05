#include "tests/app/program.h"

namespace plab {
namespace {

using testing::HasSubstr;

class Learners : public Program {};

TEST_F(Learners, PocketReportsTheKeptLineAndTheWholeRun) {
    const QJsonObject json = run("train listings-all --learner pocket --json").json();
    EXPECT_EQ(json["weights"].toArray(), (QJsonArray{-0.884, 0.4376}));
    EXPECT_EQ(json["bias"].toDouble(), 0.08);
    EXPECT_EQ(json["misclassified"].toInt(), 35);
    EXPECT_EQ(json["corrections_per_epoch"].toArray().size(), 60);
    EXPECT_EQ(json["stop"].toString(), "epoch-limit");
}

TEST_F(Learners, LogisticRegressionHasItsOwnSettings) {
    const Ending ending = run("train listings-all --learner logistic --epochs 1 --json");
    EXPECT_NEAR(ending.json()["bias"].toDouble(), -1.83311, 5e-6);
    EXPECT_EQ(ending.json()["misclassified"].toInt(), 139);
    EXPECT_EQ(ending.json()["stop"].toString(), "converged");
    EXPECT_THAT(ending.errors, HasSubstr("--epochs has no effect"));
    expectRefusal(1, "train and --learner logistic --cost 0", "above 0");
    expectRefusal(2, "train and --learner logistic --trace steps.csv", "--trace");
}

TEST_F(Learners, TheNetworkLearnsXorOrSaysThatItIsStuck) {
    const QJsonObject json = run("train xor --learner network --hidden 5 --seed 3 --json").json();
    EXPECT_EQ(json["misclassified"].toInt(-1), 0);
    EXPECT_EQ(json["hidden_weights"].toArray().size(), 5);
    write("torn.csv", "1,1,1\n1,1,-1\n2,3,1\n");
    EXPECT_THAT(run("train torn.csv --learner network").output, HasSubstr("Stuck"));
    expectRefusal(2, "train xor --learner network --hidden 9", "2 to 8");
    expectRefusal(2, "train xor --learner tree", "pocket");
}

TEST_F(Learners, TheOtherRulesGiveTheirKnownRuns) {
    const auto trained = [this](const QString& options) {
        return run("train listings-separable --json " + options).json();
    };
    EXPECT_EQ(trained("--learner batch")["weights"].toArray(), (QJsonArray{-68.0536, 29.8816}));
    EXPECT_EQ(trained("--learner averaged")["misclassified"].toInt(), 1);
    EXPECT_EQ(trained("--learner averaged")["stop"].toString().toStdString(), "epoch-limit");
    EXPECT_EQ(trained("--margin 1")["bias"].toDouble(), 0.56);
    EXPECT_EQ(trained("--learner adaline")["rate"].toDouble(), 0.0004);
    EXPECT_NEAR(trained("--learner adaline --rate 0.0002")["mean_squared_error"].toDouble(),
                0.301968, 5e-7);
    expectRefusal(1, "train listings-separable --learner adaline --rate 0.08", "diverges in epoch");
    EXPECT_THAT(run("train toy --learner adaline --rate 0.05").output,
                testing::HasSubstr("At η = 0.05 a step overshoots"));
    expectRefusal(2, "render toy --learner logistic --output a.png", "adaline");

    run("train toy --learner batch --epochs 1 --trace steps.csv");
    EXPECT_THAT(read("steps.csv"),
                testing::EndsWith("3,1,3,0,1,1,0,0,0\n4,1,4,0,1,1,-1.04,-1.088,-0.16\n"));
}

TEST_F(Learners, AFeatureMapGivesTheNeuronOtherInputs) {
    EXPECT_EQ(run("train xor --map sum-and-product --json").json()["stop"].toString(), "converged");
    EXPECT_EQ(run("train listings-all --map log-ratio --learner pocket --json")
                  .json()["misclassified"]
                  .toInt(),
              6);
    EXPECT_TRUE(run("analyze xor --map sum-and-product --json").json()["separable"].toBool());
    write("constant.csv", "a,b,c,y\n1,7,10,0\n3,7,30,1\n");
    const QJsonObject json = run("train constant.csv --map standardised --json").json();
    EXPECT_EQ(json["weights"].toArray(), (QJsonArray{1, 0, 1}));
    EXPECT_EQ(json["means"].toArray(), (QJsonArray{2, 7, 20}));
    EXPECT_THAT(run("train xor --map log-ratio").output,
                HasSubstr("Left out by the feature map: 3"));
    expectRefusal(1, "train constant.csv --map squares", "two features");
    expectRefusal(2, "train xor --map cubes", "log-ratio");
}

TEST_F(Learners, TheMapOfAVersionOneLessonDoesNotChangeItsRun) {
    write("old.plab", R"({"format": "perceptron-lab lesson", "version": 1, "scenes": [
        {"data": "listings-all", "page": "why", "why": {"topic": "features", "map": "log-ratio"}}]})");
    EXPECT_EQ(run("train old.plab --scene 1 --json").json()["misclassified"].toInt(), 61);
}

TEST_F(Learners, AHugeTraceIsRefusedBeforeAnythingIsWritten) {
    expectRefusal(1, "train listings-all --epochs 30000 --trace steps.csv", "at most 27,777,777");
    EXPECT_FALSE(QFile::exists(folder.filePath("steps.csv")));
}

class Analyze : public Program {};

TEST_F(Analyze, SeparableDataHasAMarginAndABoundFromTheStartInForce) {
    const QJsonObject json = run("analyze listings-separable --json").json();
    EXPECT_TRUE(json["separable"].toBool());
    EXPECT_NEAR(json["margin"].toDouble(), 0.154489, 5e-7);
    EXPECT_EQ(json["mistake_bound"].toInt(), 100'021);
    EXPECT_EQ(json["fewest_errors"].toInt(-1), 0);
    EXPECT_EQ(json["baseline_errors"].toInt(), 104);
    EXPECT_THAT(run("analyze listings-separable --weights 0,0 --bias 0").output,
                HasSubstr("99800"));
}

TEST_F(Analyze, OtherDataHasAWitnessCountedFromOne) {
    const QJsonObject json = run("analyze xor --json").json();
    EXPECT_FALSE(json["separable"].toBool(true));
    EXPECT_EQ(json["witness_rows"].toArray(), (QJsonArray{1, 2, 3, 4}));
    EXPECT_EQ(json["fewest_errors"].toInt(), 1);
    EXPECT_FALSE(json.contains("margin"));
}

TEST_F(Analyze, AFixedBiasGetsNoBoundAndNoFalsePromise) {
    const QJsonObject json = run("analyze and --fixed-bias --json").json();
    EXPECT_EQ(json["fixed_bias_convergence"].toString(), "never");
    EXPECT_FALSE(json.contains("mistake_bound"));
}

TEST_F(Analyze, ExtremeValuesStillGiveJsonAndThreeFeaturesAreRefused) {
    write("far.csv", "1e300,5,1\n-1e300,7,-1\n1e-300,5,1\n");
    EXPECT_TRUE(run("analyze far.csv --json").json()["separable"].toBool());
    write("three.csv", "5,2,3,1\n4,5,7,-1\n");
    expectRefusal(1, "analyze three.csv", "two features");
}

}  // namespace
}  // namespace plab
