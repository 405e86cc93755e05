#include "tests/app/program.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Program, TrainsTheLessonsRunAsJson) {
    const Ending ending = run("train listings-separable --json");
    EXPECT_EQ(ending.code, 0);
    EXPECT_EQ(ending.errors, "");
    QJsonObject json = ending.json();
    EXPECT_GT(json.take("train_seconds").toDouble(), 0);
    EXPECT_EQ(json["rows"], 569);
    EXPECT_EQ(json["skipped"], 0);
    EXPECT_EQ(json["arithmetic"], "exact");
    EXPECT_EQ(json["corrections_per_epoch"].toArray(),
              QJsonArray({63, 19, 6, 4, 3, 2, 2, 2, 2, 1, 0}));
    EXPECT_EQ(json["misclassified"], 0);
    EXPECT_EQ(json["stop"], "converged");
    EXPECT_THAT(ending.output, HasSubstr("[-4.8392, 2.8256]"));
    EXPECT_THAT(ending.output, HasSubstr("-0.72,"));
}

TEST_F(Program, TheEpochLimitIsAResult) {
    const Ending ending = run("train xor");
    EXPECT_EQ(ending.code, 0);
    EXPECT_THAT(ending.output, HasSubstr("Weights: 0, 0\nBias: 0\n"));
    EXPECT_THAT(ending.output, HasSubstr("Stopped at the epoch limit, 60"));
}

TEST_F(Program, OptionsSetTheStartAndConventions) {
    const auto corrections = [&](const QString& options) {
        return run("train and --json " + options).json().value("corrections_per_epoch").toArray();
    };
    EXPECT_EQ(corrections("--rate 0.1 --tie positive"), QJsonArray({2, 3, 3, 2, 1, 0}));
    EXPECT_EQ(corrections("--rate 0.1 --tie positive --arithmetic float"),
              QJsonArray({2, 3, 3, 0}));
    EXPECT_EQ(corrections("--weights 4,4 --bias -6"), QJsonArray{0});
    EXPECT_EQ(corrections("--shuffle 3 --random-start 4"),
              corrections("--random-start 4 --shuffle 3"));
    EXPECT_NE(corrections("--shuffle 3"), corrections(""));
    EXPECT_NE(corrections("--random-start 4"), corrections(""));
    EXPECT_EQ(run("train and --json --weights -1,2 --bias -0.5 --fixed-bias").json().value("bias"),
              -0.5);
}

TEST_F(Program, TheTraceHasEveryVisit) {
    ASSERT_EQ(run("train fourteen --trace steps.csv").code, 0);
    const std::string trace = read("steps.csv");
    EXPECT_THAT(trace, StartsWith("step,epoch,row,z,answer,corrected,w1,w2,b\n"
                                  "1,1,1,-3.742,-1,1,0.916,0.6392,-5.92\n"));
    EXPECT_EQ(std::count(trace.begin(), trace.end(), '\n'), 1 + 5 * 14);
}

TEST_F(Program, AFailedCallLeavesFilesAlone) {
    write("data.csv", "1,2,1\n3,4,0\n");
    expectRefusal(2, "train data.csv --trace ./data.csv", "overwrite");
    expectRefusal(1, "train toy --rate 0 --trace data.csv", "learning rate");
    expectRefusal(1, "generate moons --count 5000001 --output data.csv", "5,000,000");
    EXPECT_EQ(read("data.csv"), "1,2,1\n3,4,0\n");
    expectRefusal(1, "train toy --trace nowhere/steps.csv", "Cannot write");
}

TEST_F(Program, TableOptionsChooseColumnsAndClasses) {
    write("data.csv", "kind;a;b;c\np;3;9;3\np;4;9;3\nr;0;0;0\nq;;9;1\nq;1;9;1\n");
    const QJsonObject json = run("train data.csv --label kind --feature A --feature 4 --positive p "
                                 "--negative q --tie mistake --json")
                                 .json();
    EXPECT_EQ(json["rows"], 3);
    EXPECT_EQ(json["skipped"], 1);
    EXPECT_EQ(json["skipped_lines"].toArray(), QJsonArray{5});
    EXPECT_EQ(json["weights"].toArray(), QJsonArray({1, 1}));
    EXPECT_EQ(json["bias"], -3);
}

TEST_F(Program, AFaultInATableNamesItsFix) {
    write("old.csv", "1;\xF2\xE0\xEA\n2;\xED\xB3\n");
    expectRefusal(1, "train old.csv", "--encoding");
    EXPECT_THAT(run("train old.csv --encoding windows-1251").output, HasSubstr("“так” as +1"));
    write("marks.csv", "7;0\n1,234;1\n");
    expectRefusal(1, "train marks.csv", "“1,234” on line 2");
    EXPECT_EQ(run("train marks.csv --decimal comma").code, 0);
    write("stray.csv", "1,a\n2,b\n3,a\n4,b\n5,%2<b>\n");
    expectRefusal(1, "train stray.csv", "Line 5 has the stray label “%2<b>”");
}

TEST_F(Program, NamesArgumentsAndOutputKeepAnyScript) {
    write("дані 数据.csv", "клас,价格,b\nтак,1,5\n否,4,2\n");
    const Ending ending =
        run("train \"дані 数据.csv\" --label клас --feature 价格 --positive 否 --trace слід.csv");
    EXPECT_EQ(ending.errors, "");
    EXPECT_THAT(ending.output, HasSubstr("“否” as +1"));
    EXPECT_THAT(read("слід.csv"), StartsWith("step,"));
    expectRefusal(1, "train немає.csv", "немає.csv");
}

TEST_F(Program, AnOversizedFileIsRefusedUnread) {
    write("huge.csv", "");
    ASSERT_TRUE(QFile::resize(folder.filePath("huge.csv"), (qint64{512} << 20) + 1));
    expectRefusal(1, "train huge.csv", "512 MB");
}

TEST_F(Program, FaultsExitWithOne) {
    expectRefusal(1, "train absent.csv", "absent.csv");
    expectRefusal(1, "train .", "Cannot read");
    expectRefusal(1, "train toy --weights 1,2,3", "one weight for each feature");
    expectRefusal(1, "train toy --bias nan", "finite");
    expectRefusal(1, "train toy --epochs 10000001", "10,000,000");
    expectRefusal(1, "train toy --rate 1e308", "overflow");
}

TEST_F(Program, WrongCallsExitWithTwo) {
    expectRefusal(2, "train", "Name the data");
    expectRefusal(2, "train toy xor", "Unexpected argument");
    expectRefusal(2, "train toy --speed 3", "speed");
    expectRefusal(2, "train toy --rate fast", "--rate");
    expectRefusal(2, "train toy --tie draw", "positive|negative|mistake");
    expectRefusal(2, "train toy --feature 1", "is for table files");
    expectRefusal(2, "generate spirals --output a.csv", "moons");
    expectRefusal(2, "generate moons --gap 1 --output a.csv", "--gap");
    expectRefusal(2, "generate moons", "--output");
}

TEST_F(Program, GeneratedDataIsSeededAndTrains) {
    for (const QString kind : {"listings", "blobs", "circles", "moons"}) {
        for (const char* file : {"a.csv", "b.csv"})
            ASSERT_EQ(run("generate " + kind + " --count 250 --seed 9 --output " + file).code, 0);
        EXPECT_EQ(read("a.csv"), read("b.csv"));
        const QJsonObject json = run("train a.csv --json").json();
        EXPECT_EQ(json["rows"], 250);
        EXPECT_EQ(json["arithmetic"], "exact");
    }
}

TEST_F(Program, HelpAndVersionNeedNoDisplay) {
    EXPECT_THAT(run("--help").output, HasSubstr("generate"));
    EXPECT_THAT(run("train --help").output, HasSubstr("--trace"));
    EXPECT_EQ(run("--version").output, "perceptron-lab " PLAB_VERSION "\n");
}

#ifdef __linux__
TEST_F(Program, WithNoDisplayTheWindowNamesTheSubcommands) {
    expectRefusal(1, "", "train");
    // Not a display's name at all, so Qt fails as it does on a dead server and reaches no live one.
    environment.insert("DISPLAY", "nowhere");
    expectRefusal(1, "xor", "no display");
    expectRefusal(1, "xor", "could not connect to display nowhere");
}
#endif

}  // namespace
}  // namespace plab
