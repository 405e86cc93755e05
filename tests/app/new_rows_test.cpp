#include <QJsonArray>

#include "tests/app/program.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::Not;

class NewRows : public Program {};

TEST_F(NewRows, EveryLearnerIsTested) {
    const QJsonObject known = run("train fourteen --test listings-separable --json").json();
    EXPECT_EQ(known["rows"].toInt(), 14);
    EXPECT_EQ(known["test_rows"].toInt(), 569);
    EXPECT_EQ(known["test_misclassified"].toInt(), 135);
    for (const QString learner :
         {"rosenblatt", "pocket", "averaged", "batch", "adaline", "logistic", "network"}) {
        SCOPED_TRACE(learner.toStdString());
        // Tested on its own training rows, a learner must count the same wrong rows.
        const QJsonObject json =
            run("train listings-all --test listings-all --json --learner " + learner).json();
        EXPECT_EQ(json["test_misclassified"].toInt(-1), json["misclassified"].toInt(-2));
        if (learner != "logistic") {
            EXPECT_EQ(json["test_misclassified_per_epoch"].toArray().last().toInt(-1),
                      json["misclassified"].toInt());
        }
        const QJsonObject split =
            run("train listings-all --test-share 0.25 --split-seed 4 --json --learner " + learner)
                .json();
        EXPECT_EQ(std::pair(split["rows"].toInt(), split["test_rows"].toInt()),
                  std::pair(825, 275));
    }
}

TEST_F(NewRows, ASecondTableIsReadByTheSameChoices) {
    write("a.csv", "a,b,c,kind\n3,9,3,cat\n4,9,3,cat\n1,9,1,dog\n7,7,7,eel\n");
    write("b.csv", "kind,c,a\ncat,5,5\ncat,0,0\ndog,,1\ndog,1,0\n");
    const QString call =
        "train a.csv --feature a --feature c --positive cat --negative dog --test b.csv";
    EXPECT_THAT(run(call).output,
                HasSubstr("Wrong test rows: 1 of 3 (caught: 1, missed: 1, false alarms: 0)"));
    EXPECT_THAT(run(call).output, HasSubstr("Left out of the test table: 1 (lines: 4)"));
    expectRefusal(2, call + " --trace b.csv", "overwrite");
    expectRefusal(1, "train toy --test letters", "They have 400, not 2");
    expectRefusal(2, "train toy --test xor --test-share 0.5", "either");
    expectRefusal(2, "train toy --test-share 30", "below 1");
    expectRefusal(1, "train toy --test-share 0.01", "none to test on");
}

TEST_F(NewRows, ATableTestsTheBuiltInListingsByTheirClassNames) {
    write("both.csv", "price,reference,y\n1,9,bait\n9,9,honest\n");
    write("one.csv", "price;reference;y\n1,250;9;bait\n");
    EXPECT_THAT(run("train listings-separable --test both.csv").output,
                HasSubstr("Wrong test rows: 0 of 2 (caught: 1,"));
    EXPECT_THAT(run("train listings-separable --test one.csv --decimal comma").output,
                HasSubstr("Wrong test rows: 0 of 1 (caught: 1,"));
}

TEST_F(NewRows, LettersAreGeneratedTrainedAndDrawnWithEveryFeature) {
    EXPECT_EQ(run("generate letters --count 60 --seed 2 --letters OX --output a.csv").code, 0);
    const QJsonObject json = run("train a.csv --json").json();
    EXPECT_EQ(json["weights"].toArray().size(), 400);
    EXPECT_EQ(json["stop"].toString().toStdString(), "converged");
    EXPECT_EQ(run("render a.csv --at correction:2 --output a.svg").code, 0);
    EXPECT_THAT(read("a.svg"), HasSubstr("weights before"));
    EXPECT_THAT(read("a.svg"), Not(HasSubstr("Draw one")));
    EXPECT_EQ(run("render a.csv --picture-width 0 --output a.svg").code, 0);
    EXPECT_THAT(read("a.svg"), Not(HasSubstr("weights before")));
    EXPECT_EQ(run("render letters-4 --epochs 1 --size 320x240 --output a.gif").code, 0);
    expectRefusal(1, "generate letters --letters EE --output b.csv", "two different letters");
}

TEST_F(NewRows, OneFeatureCanBeAnalysed) {
    write("not.csv", "x,y\n0,1\n1,0\n");
    const QJsonObject json = run("analyze not.csv --json").json();
    EXPECT_TRUE(json["separable"].toBool());
    EXPECT_EQ(json["margin"].toDouble(), 0.5);
    EXPECT_EQ(json["best_weights"].toArray().size(), 1);
}

TEST_F(NewRows, WorksheetsHaveAPageForEachStudentAndAKeyThatTrainAgreesWith) {
    const QJsonArray problems =
        run("worksheet --count 3 --seed 9 --output a.pdf --key b.pdf --json --language zh")
            .json()["problems"]
            .toArray();
    ASSERT_EQ(problems.size(), 3);
    for (const char* name : {"a.pdf", "b.pdf"}) EXPECT_THAT(read(name), HasSubstr("/Count 3"));
    for (const auto& each : problems) {
        const QJsonObject problem = each.toObject();
        QString table = "x1,x2,label\n";
        for (const auto& row : problem["rows"].toArray())
            table += row.toVariant().toStringList().join(',') + '\n';
        write("problem.csv", table.toUtf8());
        const QStringList start = problem["start"].toVariant().toStringList();
        const QJsonObject trained =
            run(QString("train problem.csv --json --feature 1 --feature 2 --weights %1,%2 --bias "
                        "%3 --tie %4")
                    .arg(start[0], start[1], start[2], problem["tie"].toString()))
                .json();
        for (const char* field : {"corrections_per_epoch", "weights", "bias"})
            EXPECT_TRUE(trained.value(field) == problem.value(field)) << field;
    }
    expectRefusal(2, "worksheet --output a.pdf --key ./a.pdf", "overwrite");
    expectRefusal(2, "worksheet --count 5000 --output a.pdf", "--count");
}

TEST_F(NewRows, SlidesHaveAPageForEachClickAndNoPixels) {
    write("a.plab", R"({"format": "perceptron-lab lesson", "version": 1, "scenes": [
        {"data": "toy", "hide": ["timeline"]},
        {"data": "fourteen", "unit": "epoch", "stride": 2, "hide": ["timeline"]},
        {"data": "toy", "page": "why"}]})");
    EXPECT_EQ(run("render a.plab --all-scenes --output a.pdf").code, 0);
    EXPECT_THAT(read("a.pdf"), HasSubstr("/Count 11"));
    EXPECT_THAT(read("a.pdf"), Not(HasSubstr("/Subtype /Image")));
    write("long.plab", R"({"format": "perceptron-lab lesson", "version": 3, "scenes": [
        {"data": "toy"}, {"data": "listings-all", "unit": "row"}]})");
    expectRefusal(1, "render long.plab --all-scenes --output a.pdf", "more than 2000 clicks");
    expectRefusal(2, "render toy --all-scenes --output a.pdf", "for a lesson");
    expectRefusal(2, "render a.plab --all-scenes --rate 2 --output a.pdf", "takes no --rate");
    expectRefusal(2, "render a.plab --all-scenes --output a.png", ".pdf");
}

}  // namespace
}  // namespace plab
