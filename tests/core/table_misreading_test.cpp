#include "core/data/built_in.h"
#include "core/data/edits.h"
#include "core/table/data_table.h"
#include "core/table/export.h"
#include "core/table/test_table.h"
#include "table_reading.h"

namespace plab {
namespace {

using testing::ElementsAre;

TEST(StrictLists, AnythingThatWorksOnTheValuesIsRefusedByLine) {
    const std::string rows = "X = np.array([[3, 3], [4, 3], [1, 1]])\n";
    for (const char* labels :
         {"y = [1]*2 + [0]", "y = [1, 1] + [0] * 1", "y = 2*np.array([1, 1, 0])",
          "y = -np.array([1, 1, -1])", "y = sorted([1, 1, 0])", "y = np.array([1, 1, 0]).cumsum()",
          "y = [1, 2 - 1, 0]", "y = [1, 1/1, 0]", "y = np.ones(3)", "y = [v for v in [1, 1, 0]]"})
        refusal(FaultCode::Expression, 2, rows + labels);
    for (const char* later : {"X = X * 2", "X[0] = 7", "y = 2*y - 1", "X.sort()", "X /= 10"})
        refusal(FaultCode::Expression, 3, rows + "y = [1, 1, 0]\n" + later);
    for (const char* text :
         {"np.array([[3,3,1],[1,1,-1]] + [[4,3,1],[0,1,-1]])", "A = [3 4 1; 3 3 1; 1 1 0]'",
          "A = [3 4 1; 3 3 1; 1 1 0].'", "x1 <- c(3, 4, 1)\nx2 <- c(3, 3, 1)\ny <- c(1, 1, 0)",
          "x1 = c(3, 4, 1)\nx2 = c(3, 3, 1)\ny = c(1, 1, 0)",
          "transpose([[3, 4, 1], [3, 3, 1], [1, 1, 0]])",
          "[[np.sqrt(9), 3, 1], [np.sqrt(1), 1, 0]]", "   1.0e+03 *\n\n1.2 0.3 0.001\n0.4 0.9 0\n"})
        refusal(FaultCode::Expression, 1, text);
    expectTextbookRows("import numpy as np\n" + rows + "y = [1, 1, 0]\nrate = 0.1\nprint(X)\n");
    expectTextbookRows("A = [3 3 1\n     4 3 1\n     1 1 -1]");
    expectTextbookRows("A = [3 3 1; 4 3 1; 1 1 -1]; % the textbook's rows");
    expectTextbookRows("a[cm,b,label\n3,3,1\n4,3,1\n1,1,-1\n");
    expectTextbookRows("A = [3, 3, 1\n4, 3, 1;\n1, 1, -1];");
}

TEST(StrictFormats, WhatAFormatDeclaresOutranksAGuess) {
    expectTextbookRows(
        "| a\\_1 | b | y |\n|--|--|--|\n| 3 | 3 | \\+1 |\n| 4 | 3 | \\+1 |\n| 1 | 1 | \\-1 |\n");
    expectTextbookRows(
        "@relation r\n@attribute deal {'5\\% off',none}\n@attribute a real\n@attribute b real\n"
        "@attribute c {no,yes}\n@data\n'5\\% off',3,00003,yes\nnone,4,00003,yes\n'5\\% "
        "off',1,00001,no\n");
    EXPECT_EQ(
        refusal(FaultCode::TooManyClasses, 10,
                "@relation r\n@attribute a real\n@attribute flag {0,1}\n@attribute kind {p,q,r}\n"
                "@data\n1,0,p\n2,1,p\n3,0,q\n4,1,q\n5,0,r\n6,1,r\n")
            .at(0),
        "kind");
    refusal(FaultCode::Shortened, 3, "   a  b  label\n0  3  3  1\n.. .. ..  ...\n9  1  1  0\n");
    refusal(FaultCode::Shortened, 4, "a b y\n3 3 1\n1 1 0\n# ℹ 96 more rows\n");
    refusal(FaultCode::SeveralTables, 4, "  a b\n1 3 3\n2 4 3\n  c y\n1 7 1\n2 4 0\n");
    refusal(FaultCode::Json, 0, R"([{"a": 3, "label": 1}, {"a": 1, "label": 0}])");
    refusal(FaultCode::Json, 0, "{\n \"X\": [[3, 3], [1, 1]], \"y\": [1, 0]}");
}

TEST(DoubtfulLabel, IsAskedFor) {
    EXPECT_THAT(
        refusal(FaultCode::TwoLabels, 0, "a,flag,kind\n3,0,p\n4,1,p\n1,0,q\n2,1,q\n7,0,r\n8,1,r\n"),
        ElementsAre("kind", "flag"));
    EXPECT_THAT(
        refusal(FaultCode::TwoLabels, 0, "1 4.5 1.0\n1 4.7 0.2\n2 6.1 2.0\n2 6.3 1.4\n3 7.1 2.0\n",
                {.positive = "1", .negative = "2"}),
        ElementsAre("3", "1"));
    const std::string oneHot = "1.5,5,1,0,0\n2,6,1,0,0\n5,1,0,1,0\n3,3,0,0,1\n";
    EXPECT_THAT(refusal(FaultCode::OneHotLabel, 0, oneHot), ElementsAre("3", "5"));
    EXPECT_THAT(imported(oneHot, {.label = 3}).features, ElementsAre(0, 1));
}

DataColumns testRowsOf(const std::string& training, const std::string& test,
                       const TableChoice& choice = {}) {
    return importTestTable(Table(test), "", *imported(training, choice).data).data->columns();
}

FaultCode faultOf(const std::function<void()>& act) {
    try {
        act();
    } catch (const Fault& fault) {
        return fault.code;
    }
    throw std::logic_error("There was no fault");
}

TEST(TestTable, KeepsTheCodingsUnitsAndIndices) {
    const std::string coded = "age,sex,label\n1,female,yes\n2,male,no\n";
    EXPECT_THAT(testRowsOf(coded, "age,sex,label\n1,male,no\n2,unknown,no\n3,Male,no\n",
                           {.features = {0, 1}})
                    .values,
                ElementsAre(1, 3, 1, 1));
    EXPECT_THAT(testRowsOf("1 1:3 2:3\n0 2:1\n", "1 1:4 3:9\n0 2:2\n").values,
                ElementsAre(4, 0, 0, 2));
    EXPECT_THAT(testRowsOf("1 0:3 2:3\n0 1:1\n", "1 1:4\n0 1:2\n").values,
                ElementsAre(0, 0, 4, 2, 0, 0));

    EXPECT_THAT(testRowsOf("+1 (1,2)\n-1 (3,4)\n", "(5,6) +1\n(7,8) -1\n").values,
                ElementsAre(5, 7, 6, 8));
    const std::string three = "a,kind\n1,1\n2,1\n3,2\n4,2\n5,3\n6,3\n";
    EXPECT_THAT(testRowsOf(three, "a,label\n1,-1\n3,1\n", {.negative = "1"}).labels,
                ElementsAre(-1, 1));
    EXPECT_THAT(testRowsOf("a,y\n1,cat\n2,cat\n3,dog\n4,dog\n5,fox\n6,fox\n", "a,y\n5,dog\n",
                           {.positive = "cat"})
                    .labels,
                ElementsAre(-1));

    const std::string kilos = "w,h,label\n1 kg,1,no\n5 kg,2,yes\n";
    const auto faultWith = [&](const char* test) {
        return faultOf([&] { testRowsOf(kilos, test); });
    };
    EXPECT_EQ(faultWith("w,h,label\n1000 g,1,no\n5000 g,2,yes\n"), FaultCode::TestUnitsDiffer);
    EXPECT_EQ(faultWith("mass,h,label\n1,1,no\n5,2,yes\n"), FaultCode::TestColumnMissing);
    EXPECT_EQ(faultWith("w,h,label\n1,1,cat\n5,2,dog\n"), FaultCode::TestClassesDiffer);
    EXPECT_EQ(faultWith("1,1,7,no\n5,2,8,yes\n"), FaultCode::TestFeaturesDiffer);
}

TEST(TestTable, AnExportOfTheTrainingRowsIsTheSameRows) {
    const DataPtr training = renameData(
        imported("mass,sex,grade\n1 kg,female,1\n5 kg,male,2\n", {.features = {1, 0}}).data,
        [](DataNames& names) { names.features[1] = "Weight"; });
    std::string text;
    writeCsv(*training, [&](std::string_view piece) { text += piece; });
    const DataPtr test = importTestTable(Table(text), "", *training).data;
    EXPECT_EQ(test->columns().values, training->columns().values);
    EXPECT_EQ(test->columns().labels, training->columns().labels);
}

TEST(TestTable, BuiltInRowsGoByNameToo) {
    const DataPtr listings = builtInData("listings-separable");
    const auto testOf = [&](const char* training) {
        return asTestRows(listings, *imported(training).data);
    };
    EXPECT_EQ(testOf("price,reference,label\n1,5,1\n5,5,0\n"), listings);
    const DataPtr turned = testOf("reference,price,label\n5,1,bait\n5,5,honest\n");
    EXPECT_EQ(turned->column(0), listings->column(1));
    EXPECT_EQ(testOf("reference,p,label\n5,1,1\n5,5,0\n")->column(0), listings->column(1));
    const DataPtr inverted = imported("0,0,0\n1,1,1\n", {.positive = "0"}).data;
    EXPECT_EQ(asTestRows(builtInData("and"), *inverted)->positives(), 3);
    EXPECT_EQ(turned->positives(), listings->size() - listings->positives());
    EXPECT_EQ(faultOf([&] { testOf("hours,sleep,label\n1,5,1\n5,5,0\n"); }),
              FaultCode::TestColumnMissing);
    EXPECT_EQ(faultOf([&] { testOf("1,5,cat\n5,5,dog\n"); }), FaultCode::TestClassesDiffer);
}

DataPtr chosenAgain(const DataPtr& data, const TableChoice& choice) {
    return chooseAgain(*data, tableOf(*data).origin, choice).data;
}

TEST(ChoosingAgain, KeepsEditsNamesAndRowsThatWereLeftOut) {
    const auto table =
        std::make_shared<Table>("a;b;c;kind\n1,5;2;9;p\n3;1;8;q\n2;5;1;r\n6;1;3;q\n999;4;4;p\n");
    const TableChoice first{.features = {0, 1}, .label = 3, .positive = "p", .negative = "q"};
    DataPtr data = importTable(*table, first).data;
    data = setCell(data, 3, 0, 1.234);
    data = deleteRows(data, std::array<Count, 1>{1});
    data = addPoint(data, {7, 8, -1});
    data = renameData(data, [](DataNames& names) {
        names.features[1] = "Width";
        names.positive = "Pike";
    });

    const DataPtr other =
        chosenAgain(data, {.features = {0, 2}, .label = 3, .positive = "r", .negative = "p"});
    EXPECT_THAT(other->columns().values, ElementsAre(1.5, 2, 1.234, 9, 1, 4));
    EXPECT_EQ(other->names().negative, "Pike");
    EXPECT_THAT(unusedColumnsOf(*other), ElementsAre("b"));

    const DataPtr back = chosenAgain(other, first);
    EXPECT_EQ(back->columns().values, data->columns().values);
    EXPECT_EQ(back->columns().labels, data->columns().labels);
    EXPECT_EQ(back->names().features, data->names().features);
    EXPECT_EQ(back->names().positive, "Pike");
}

}  // namespace
}  // namespace plab
