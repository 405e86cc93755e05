#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/formats/binary.h"
#include "core/formats/workbook.h"
#include "core/random.h"
#include "core/table/classes.h"
#include "core/table/import.h"
#include "table_reading.h"

namespace plab {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::IsEmpty;

TEST(TableForms, EveryWayOfSavingGivesTheSameRows) {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(PLAB_FIXTURES "/tables")) {
        SCOPED_TRACE(file.path());
        std::ostringstream bytes;
        bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
        if (isZip(bytes.str()) && !canOpenWorkbooks()) continue;
        const Imported result = imported(bytes.str());
        EXPECT_THAT(result.data->columns().values,
                    ElementsAre(1.5, -3, 0.125, 7, 2.25, 1200.5, 4, -0.5));
        EXPECT_THAT(result.data->columns().labels, ElementsAre(1, -1, 1, -1));
        EXPECT_THAT(result.skippedLines, IsEmpty());
        EXPECT_THAT(result.data->names().features[1], testing::AnyOf("height", "1", ""));
        ++files;
    }
    constexpr int workbooks = 3;
    EXPECT_GE(files, canOpenWorkbooks() ? 28 : 28 - workbooks);
}

TEST(TableForms, QuotedCellsKeepDelimitersQuotesAndLineBreaks) {
    const Table table("a,b,c\r\n1,\"x, \"\"y\"\"\r\nz\",\"\"\r\n2,5\" disk,ʤ");
    ASSERT_EQ(table.rows(), 2);
    EXPECT_EQ(table.cell(0, 1), "x, \"y\"\r\nz");
    EXPECT_EQ(table.cell(0, 2), "");
    EXPECT_EQ(table.cell(1, 1), "5\" disk");
    EXPECT_EQ(table.cell(1, 2), "ʤ");
    EXPECT_EQ(table.line(1), 4);
}

TEST(TableForms, SingleQuotesEncloseACellButAnApostropheDoesNot) {
    const Table table("a,b,c\n1, 'x, y' ,'1'\n2,'90s,'it''s'\n3,O'Neil,'-1'\n");
    EXPECT_EQ(table.cell(0, 1), "x, y");
    EXPECT_EQ(table.cell(0, 2), "1");
    EXPECT_EQ(table.cell(1, 1), "'90s");
    EXPECT_EQ(table.cell(1, 2), "it's");
    EXPECT_EQ(table.cell(2, 1), "O'Neil");
    EXPECT_THAT(imported("3,3,'1'\n1,1,'-1'\n", {.positive = "1"}).data->columns().labels,
                ElementsAre(1, -1));
}

TEST(TableForms, ANoteOfSeveralLinesIsNotTakenForSwallowedRows) {
    EXPECT_EQ(Table("a,note,kind\n1,\"Flat 4, 12,\nHigh Street\",0\n2,\"a,b\nc,d\",1\n").rows(), 2);
}

TEST(TableForms, RandomCellsSurviveQuoting) {
    Random random(5);
    for (int round = 0; round < 50; ++round) {
        std::vector<std::string> written;
        std::string text;
        for (int cell = 0; cell < 120; ++cell) {
            std::string content = "a";
            for (int left = random.integer(0, 90); left > 0; --left)
                content += random.chance(0.97) ? 'b' : ",\"\n\r"[random.integer(0, 3)];
            written.push_back(content + 'z');
            std::string quoted = "\"";
            for (const char code : written.back()) quoted.append(code == '"' ? 2 : 1, code);
            const bool plain = content.find_first_of(",\"\n\r") == std::string::npos;
            text += (plain ? written.back() : quoted + '"') + (cell % 3 == 2 ? "\r\n" : ",");
        }
        const Cells cells(text, ',');
        ASSERT_EQ(cells.rows(), 40);
        for (int cell = 0; cell < 120; ++cell)
            ASSERT_EQ(cells.at(cell / 3, cell % 3), written[cell]);
    }
}

TEST(TableForms, DelimitersAreToldFromMarksAndSpacesInsideCells) {
    for (const char* text :
         {"1,5;2,5;1\n3,5;4;0\n", "1,5 2,5 1\n3,5 4 0\n", "1.5, 2.5, 1\n3.5, 4, 0\n",
          "1.5 2.5\t1\n3.5 4\t0\n", "1.5\t\t2.5\t1\n3.5\t4\t0\n", "1.5,2.5,1,\n3.5,4,0,\n",
          "Beta 12\t1,5\t2,5\tb\nAlfa 5\t3,5\t4\ta\n", "a;b,1.5,2.5,1\nc;d,3.5,4,0\n",
          "Seen in 2024 by us\n1.5 2.5 1\n3.5 4 0\n", "My data\n1.5 2.5 1\n3.5 4 0\n",
          "My data\n1.5,2.5,1\n3.5,4,0\n"}) {
        SCOPED_TRACE(text);
        EXPECT_THAT(valuesIn(text), ElementsAre(1.5, 3.5, 2.5, 4));
        EXPECT_THAT(imported(text).skippedLines, IsEmpty());
    }
}

TEST(TableForms, AShortCountingColumnIsAFeature) {
    EXPECT_THAT(valuesIn("1,0,-1\n2,0,1\n"), ElementsAre(1, 2, 0, 0));
    EXPECT_EQ(imported("1,0,0\n2,5,0\n3,1,1\n4,7,1\n5,2,1\n").data->features(), 2);
    EXPECT_EQ(imported("x1,x2,x3,y\n1,0,4,0\n2,5,4,0\n3,1,2,1\n4,7,1,1\n").data->features(), 3);
    EXPECT_THAT(valuesIn("№,a,kind\n1,8,0\n2,9,1\n"), ElementsAre(8, 9));
}

TEST(TableForms, PandasNumberedHeaderIsNotARow) {
    EXPECT_THAT(valuesIn("0,1,2\n3,3,1\n1,1,-1\n"), ElementsAre(3, 1, 3, 1));
    EXPECT_THAT(valuesIn("0,1,label\n3,3,1\n1,1,-1\n"), ElementsAre(3, 1, 3, 1));
    EXPECT_EQ(imported("0,1,2\n1,0,1\n1,1,2\n").data->size(), 3);
    EXPECT_EQ(imported("0,1,yes\n0,0,no\n1,1,no\n").data->size(), 3);
}

TEST(TableForms, AFirstRowWithMissingValuesIsNotAHeader) {
    for (const std::string first : {"NA,NA,1", ",,1", "?,2,0", "n/a,,", "abc,def,1"}) {
        const Imported result = imported(first + "\n1,2,1\n3,4,0\n5,6,1\n");
        EXPECT_THAT(result.skippedLines, ElementsAre(1)) << first;
        EXPECT_THAT(result.data->names().features, ElementsAre("", "")) << first;
    }
}

TEST(TableForms, AHeaderMayShareItsNameWithAClass) {
    EXPECT_THAT(imported("a,b,y\n1,2,y\n3,4,n\n").data->names().features, ElementsAre("a", "b"));
}

TEST(TableForms, UnreadableRowsAreListedByLineAndMakeNoClass) {
    const Imported result = imported(
        "a,b,kind\n1,2,yes\n\n3,,no\n4,inf,no\n1O,5,no\n6,7,NA\na,b,kind\n8,9\n# x,1,2,3\n2,3,no\n"
        "4,5,no\n");
    EXPECT_THAT(result.data->columns().values, ElementsAre(1, 2, 4, 2, 3, 5));
    EXPECT_THAT(result.skippedLines, ElementsAre(4, 5, 6, 7, 8, 9, 10));
}

TEST(TableForms, AShortRowBetweenSpacesIsNotShifted) {
    EXPECT_THAT(
        imported("a 1 2 3\nb 4 5\nb 6 7 8\n", {.features = {1, 2}, .label = 0}).skippedLines,
        ElementsAre(2));
}

TEST(TableNumbers, GroupsSignsAndUnitsAreRead) {
    const std::vector<std::pair<const char*, double>> cells{
        {"1 234,5", 1234.5},
        {"1\u00a0234", 1234},
        {"1.234.567", 1234567},
        {"1’234.5", 1234.5},
        {"12,34,567", 1234567},
        {"1,5E+03", 1500},
        {"-$5", -5},
        {"$-5", -5},
        {"5-", -5},
        {"UAH 7", 7},
        {"7 грн.", 7},
        {"１２", 12},
        {"12%", 12},
        {"=\"3\"", 3},
        {"‘+1’", 1},
        {"“-1”", -1},
        {".5", 0.5},
        {"0.1234567890123456789", 0.1234567890123456789}};
    for (const auto& [cell, value] : cells)
        EXPECT_EQ(readNumber(cell).value_or(CellNumber{}).value, value) << cell;
    for (const char* cell : {"", "-", "A5", "2024-01-02", "01.02.2024", "10:30", "1 2", "1,2,3",
                             "1e999", "nan", "inf", "0x10", "1/2", "--1", "(1", "3-5"})
        EXPECT_FALSE(readNumber(cell)) << cell;
}

TEST(TableNumbers, EveryDoubleReadsBackExactly) {
    Random random(1);
    for (int round = 0; round < 20'000; ++round) {
        double value = random.normal() * powerOfTen(random.integer(-12, 20));
        if (round % 2 == 0) value = roundToPlaces(value, random.integer(0, 8));
        ASSERT_EQ(readNumber(shortestText(value)).value_or(CellNumber{}).value, value);
    }
}

TEST(TableNumbers, AnotherUnitIsNotReadAsTheSame) {
    EXPECT_THAT(imported("a,kind\n64 GB,0\n128,1\n1 TB,0\n256 GB,1\n").skippedLines,
                ElementsAre(4));
    EXPECT_THAT(imported("a,kind\n900,0\n800,1\n700,1\n1.5k,0\n2k,1\n").skippedLines,
                ElementsAre(5, 6));
}

TEST(TableNumbers, TheFileSettlesAnAmbiguousMark) {
    EXPECT_THAT(valuesIn("1,234;1\n2,5;0\n"), ElementsAre(1.234, 2.5));
    EXPECT_THAT(valuesIn("1.234;0,5;1\n2;1;0\n"), ElementsAre(1234, 2, 0.5, 1));
    EXPECT_THAT(valuesIn("\"1,234\",0.5,1\n2,1,0\n"), ElementsAre(1234, 2, 0.5, 1));
    EXPECT_THAT(valuesIn("1.234,1\n2,0\n"), ElementsAre(1.234, 2));
    EXPECT_THAT(valuesIn("1,234;1\n2;0\n", {.decimalMark = DecimalMark::Point}),
                ElementsAre(1234, 2));

    std::string late;
    for (int row = 0; row < 5000; ++row) late += "1,234;1\n";
    EXPECT_EQ(valuesIn(late + "2,5;0\n").front(), 1.234);
}

TEST(TableClasses, TheGreaterNumberOrLaterNameIsPositive) {
    for (const auto& [low, high] : std::vector<std::pair<std::string, std::string>>{
             {"9", "10"}, {"no", "Yes"}, {"FALSE", "true"}, {"-", "+"}, {"ні", "Так"}}) {
        std::ostringstream text;
        text << "5," << high << "\n7," << low << '\n';
        const DataPtr data = imported(text.str()).data;
        EXPECT_THAT(data->columns().labels, ElementsAre(1, -1)) << high;
        EXPECT_EQ(data->names().positive, high);
        EXPECT_EQ(data->names().negative, low);
    }
}

TEST(TableClasses, OneClassStandsAgainstTheRestAndTwoLeaveTheRestOut) {
    const std::string text = "1,a\n2,b\n3,c\n4,A\n5,b\n6,c\n,c\n";
    EXPECT_THAT(imported(text, {.positive = "B"}).data->columns().labels,
                ElementsAre(-1, 1, -1, -1, 1, -1));
    const Imported pair = imported(text, {.positive = "a", .negative = "b"});
    EXPECT_THAT(pair.data->columns().labels, ElementsAre(1, -1, 1, -1));
    EXPECT_THAT(pair.otherClassLines, ElementsAreArray({3, 6, 7}));
    EXPECT_THAT(pair.skippedLines, IsEmpty());
}

TEST(TableChoices, TheGuessIsEveryFeatureAndALabelOfTwoClasses) {
    const Table table(
        "id,sex,a,b,c,year\n1,m,1,2,3,2007\n2,f,4,5,6,2008\n3,F,7,8,9,2009\n4,m,1,5,9,2009\n");
    EXPECT_EQ(
        guessChoice(table),
        (TableChoice{.features = {2, 3, 4, 5}, .label = 1, .positive = "m", .negative = "f"}));
    const Classes classes = classesOf(table, 1).value_or(Classes{});
    ASSERT_EQ(classes.all.size(), 2U);
    EXPECT_EQ(classes.all[0].rows, 2);
    EXPECT_EQ(classes.all[0].firstLine, 3);
}

TEST(TableChoices, TheGuessNeverHidesAStrayLabel) {
    EXPECT_FALSE(guessChoice(Table("1,yes\n2,no\n3,yes\n4,no\n5,yse\n")).negative);
}

}  // namespace
}  // namespace plab
