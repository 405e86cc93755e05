#include "core/random.h"
#include "core/table/best_pair.h"
#include "core/table/feature_reader.h"
#include "table_reading.h"

namespace plab {
namespace {

using testing::ElementsAre;
using testing::Optional;

TEST(TableLabel, IsFoundWhereItPlainlyIs) {
    for (const char* text :
         {"y,x1,x2\n1,3.5,3\n1,4,2\n-1,1,1\n", "1,3.5,3\n1,4,2\n-1,1,1\n",
          "Label,a,b\n0,0,0\n0,0,1\n1,1,1\n", "TARGET,a,b\n0,0,0\n0,0,1\n1,1,1\n",
          "kind,a,b\nyes,1,5\nno,2,6\nkind,a,b\nyes,3,7\n"})
        EXPECT_EQ(imported(text).label, 0) << text;
    EXPECT_EQ(imported("a,class,b\n0,p,0\n1,q,1\n").label, 1);
    EXPECT_EQ(imported("y,a,b\n0,0,0\n0,0,1\n1,1,1\n").label, 2);
    EXPECT_EQ(imported("y,a,b\n0,0,0\n0,0,1\n1,1,1\n", {.features = {1, 2}}).label, 0);
}

TEST(TableLabel, ATypingSlipDoesNotMoveItToABinaryFeature) {
    refusal(FaultCode::StrayLabel, 4, "a,b,kind\n1,0,yes\n2,1,no\n3,1,yse\n4,0,yes\n5,1,no\n");
    refusal(FaultCode::StrayLabel, 4, "a,b,kind\n1,0,1\n2,1,0\n3,1,11\n4,0,1\n5,1,0\n");
}

TEST(TableLabel, ChosenClassesShowTheColumn) {
    const std::string birds = "species,sex,mass\nA,m,1\nB,f,2\nC,m,3\nA,f,4\nB,m,5\nC,f,6\n";
    EXPECT_EQ(imported(birds, {.positive = "A", .negative = "B"}).label, 0);
    EXPECT_EQ(
        imported("a,flag,grade\n1,0,5\n2,1,6\n3,0,7\n", {.positive = "7", .negative = "5"}).label,
        2);
}

TEST(TableLabel, AnUnclearOneIsNamedNotGuessed) {
    const std::string text = "sex,age,survived,fare\n0,3,1,3.5\n1,4,1,3\n0,1,0,1\n";
    EXPECT_THAT(refusal(FaultCode::UnclearLabel, 0, text), ElementsAre("fare", "survived"));
    EXPECT_EQ(guessChoice(Table(text)).label, 2);
}

TEST(TableLabel, ABlankOneIsNotReplacedByAFeature) {
    EXPECT_THAT(refusal(FaultCode::NoUsableRows, 2, "a,b,y\n3,1,\n4,1,\n1,0,\n"),
                ElementsAre("y", ""));
    EXPECT_THAT(refusal(FaultCode::NoUsableRows, 2, "a,b,y\n3,1,?\n4,1,?\n1,0,?\n"),
                ElementsAre("y", "?"));
    EXPECT_EQ(imported("a,b,notes\n3,1,\n4,1,\n1,0,\n").label, 1);
}

/// Three rows with one more column in front.
std::string withFirstColumn(const std::string& name, const std::array<std::string, 3>& values) {
    return name + ",a,b,kind\n" + values[0] + ",3,3,1\n" + values[1] + ",4,3,1\n" + values[2] +
           ",1,1,0\n";
}

TEST(TableFeatures, IdentifiersCodesAndDatesAreLeftOut) {
    for (const char* name :
         {"User ID", "PassengerId", "customer_id", "userid", "ID number", "Roll No.", "Zip Code",
          "zip", "Phone", "Order #", "学号", "Date", "birth_date"})
        expectTextbookRows(withFirstColumn(name, {"90417", "90112", "90388"}));
    expectTextbookRows(withFirstColumn("day", {"45296", "45297", "45299"}));
    for (const auto& values :
         std::vector<std::array<std::string, 3>>{{"1601", "PC 17", "2650"},
                                                 {"00123", "90210", "10001"},
                                                 {"12A", "14C", "3F"},
                                                 {"5 Jan", "6 Jan", "7 Feb"},
                                                 {"5 March", "6 Sept.", "1st May"},
                                                 {"5 січня", "6 січ", "7 лют."},
                                                 {"05.01", "16.01", "07.12"},
                                                 {"5月", "6月", "7月"},
                                                 {"20240105", "20240106", "20231231"}})
        expectTextbookRows(withFirstColumn("c", values));
}

TEST(TableFeatures, MeasurementsWithSimilarNamesAreKept) {
    for (const char* name :
         {"acid", "paid", "Number of rooms", "atomic number", "humid", "update", "x1", "year"})
        EXPECT_EQ(imported(withFirstColumn(name, {"9041", "9011", "9038"})).data->features(), 3)
            << name;
    EXPECT_EQ(imported(withFirstColumn("has_id", {"1", "0", "1"})).data->features(), 3);
    EXPECT_EQ(imported(withFirstColumn("ticket", {"12", "30", "18"})).data->features(), 3);
    EXPECT_EQ(imported(withFirstColumn("c", {"5 marks", "6 marks", "7 marks"})).data->features(),
              3);
    EXPECT_THAT(imported(withFirstColumn("c", {"15", "O7", "12"})).skippedLines, ElementsAre(3));
}

TEST(TableFeatures, TruthValuesAreNumbers) {
    for (const char* text :
         {"A,B,Y\nFalse,True,False\nTrue,False,False\nTRUE,true,True\n", "F T F\nT F F\nT T T\n",
          "A,B,F\nf,t,f\nt,f,f\nt,t,t\n", "False,1,0\nTrue,False,0\n1,True,1\n"}) {
        const DataPtr data = imported(text).data;
        EXPECT_THAT(data->columns().values, ElementsAre(0, 1, 1, 1, 0, 1)) << text;
        EXPECT_THAT(data->columns().labels, ElementsAre(-1, -1, 1)) << text;
    }
    expectTextbookRows(withFirstColumn("sex", {"F", "M", "F"}));
    expectTextbookRows("T,F,y\n3,3,1\n4,3,1\n1,1,0\n");
}

TEST(TableFeatures, TextWithTwoValuesCanBeChosen) {
    const Table table(
        "sex,town,a,kind\nmale,p,1,1\nFemale,q,2,0\n,r,3,0\nMALE,p,4,1\nfemale,s,5,0\n");
    EXPECT_THAT(importTable(table, {}).features, ElementsAre(2));
    EXPECT_TRUE(canBeFeature(table, 0));
    EXPECT_FALSE(canBeFeature(table, 1));
    const Imported result = importTable(table, {.features = {0}});
    EXPECT_THAT(result.data->columns().values, ElementsAre(1, 0, 1, 0));
    EXPECT_THAT(result.data->names().features, ElementsAre("sex (male = 1)"));
    EXPECT_THAT(result.skippedLines, ElementsAre(4));
    EXPECT_THAT(valuesIn("yes,no\nno,no\nyes,yes\n", {.features = {0}}), ElementsAre(1, 0, 1));
}

/// Sixty pictures of ten classes. Their edges are blank, but for one mark in two of the pixels.
std::string pictureRows(int side, bool labelFirst) {
    Random random(side);
    std::string text;
    for (int row = 0; row < 60; ++row) {
        std::string pixels;
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const bool edge = pixel < side || pixel >= side * (side - 1);
            const bool mark = row == 7 && (pixel == 2 || pixel == side * side - 1);
            pixels.append(std::to_string(mark ? 1 : edge ? 0 : random.integer(0, 16))).append(",");
        }
        const std::string label = std::to_string(row % 10);
        pixels.pop_back();
        text.append(labelFirst ? label : pixels)
            .append(",")
            .append(labelFirst ? pixels : label)
            .append("\n");
    }
    return text;
}

TEST(TablePictures, EveryPixelIsAFeature) {
    std::string named = "label";
    std::string grid = "label";
    std::string numbered = "0";
    for (int pixel = 0; pixel < 784; ++pixel) {
        named.append(",pixel").append(std::to_string(pixel));
        grid.append(",")
            .append(std::to_string(pixel / 28 + 1))
            .append("x")
            .append(std::to_string(pixel % 28 + 1));
        numbered.append(",").append(std::to_string(pixel + 1));
    }
    const auto expectPictures = [](const std::string& text, int pixels, int label) {
        const Imported result = imported(text, {.positive = "1", .negative = "0"});
        EXPECT_EQ(result.label, label);
        EXPECT_EQ(result.data->features(), pixels);
        EXPECT_EQ(result.data->size(), 12);
        EXPECT_EQ(result.otherClassLines.size(), 48U);
    };
    for (const std::string& header : {std::string(), named, grid, numbered})
        expectPictures(header + '\n' + pictureRows(28, true), 784, 0);
    expectPictures(pictureRows(8, false), 64, 64);
    EXPECT_EQ(refusal(FaultCode::TooManyClasses, 10, pictureRows(28, true)).at(0), "1");
}

TEST(TableBestPair, FindsTwoFeaturesThatOnlyWorkTogether) {
    Random random(2);
    std::string text;
    for (int row = 0; row < 3000; ++row) {
        const int label = row % 50 == 0 ? 1 : -1;
        const double shared = random.normal() * 100;
        for (int column = 0; column < 12; ++column) {
            double value = random.normal() + (column == 1 ? label : 0);
            if (column == 4) value = shared;
            if (column == 9) value = shared + label * random.uniform(1, 2);
            if (column == 6) value = 7;
            text.append(shortestText(value)).append(",");
        }
        text.append(std::to_string(label)).append("\n");
    }
    const Table table(text);
    EXPECT_THAT(bestFeaturePair(table), Optional(ElementsAre(4, 9)));
    EXPECT_THAT(bestFeaturePair(table, {.features = {6, 1, 0}}), Optional(testing::Contains(1)));
    EXPECT_EQ(bestFeaturePair(table, {.features = {3}}), std::nullopt);
}

TEST(TableBestPair, JudgesOnlyTheChosenClassesAndAvoidsGaps) {
    const Table table(
        "a,b,c,d,kind\n1,5,0,1,p\n2,5,1,NA,p\n1,5,1,9,q\n2,5,2,NA,q\n1,9,0,1,r\n2,9,1,NA,r\n");
    EXPECT_THAT(bestFeaturePair(table, {.positive = "p", .negative = "q"}),
                Optional(ElementsAre(0, 2)));
    EXPECT_THAT(bestFeaturePair(table, {.positive = "p", .negative = "r"}),
                Optional(testing::Contains(1)));
}

}  // namespace
}  // namespace plab
