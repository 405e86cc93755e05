#include "core/random.h"
#include "table_reading.h"

namespace plab {
namespace {

using testing::ElementsAre;

TEST(TableBrackets, PointsAreTwoFeatures) {
    for (const char* text :
         {"point label\n(3,3) +1\n(4,3) +1\n(1,1) -1\n",
          "(3, 3), 1\r\n(4, 3), 1\r\n(1, 1), -1",
          "(3,3),1\n(4,3),1\n(1,1),0\n",
          "(3,3)\t+1\n(4,3)\t+1\n(1,1)\t−1\n",
          "+1 (3,3)\n+1 (4,3)\n-1 (1,1)\n",
          "(3,3) -> yes\n(4,3) -> yes\n(1,1) -> no\n",
          "(3,3): +\n(4,3): +\n(1,1): -\n",
          "(3;3) 1\n(4;3) 1\n(1;1) -1\n",
          "(3,0; 3,0) 1\n(4,0; 3,0) 1\n(1,0; 1,0) -1\n",
          "(3 3) 1\n(4 3) 1\n(1 1) 0\n",
          "（3，3） 1\n（4，3） 1\n（1，1） -1\n",
          "A (3,3) +1\nB (4,3) +1\nC (1,1) -1\n",
          "1. (3,3) +1\n2. (4,3) +1\n3. (1,1) -1\n",
          "(3,3) +1, (4,3) +1, (1,1) -1",
          "(3,3) +1; (4,3) +1; (1,1) -1",
          "(3,3) +1;\n(4,3) +1;\n(1,1) -1;\n",
          "x1 = (3,3), y1 = +1\nx2 = (4,3), y2 = +1\nx3 = (1,1), y3 = -1\n",
          "point,label\n\"(3, 3)\",1\n\"(4, 3)\",1\n\"(1, 1)\",0\n",
          "\"(3,3)\",1\n\"(4,3)\",1\n\"(1,1)\",0\n",
          "Exercise 2\n\n[3,3] 1\n[4,3] 1\n[1,1] -1\n",
          "| point | y |\n|---|---|\n| (3, 3) | 1 |\n| (4, 3) | 1 |\n| (1, 1) | -1 |\n"})
        expectTextbookRows(text);
}

TEST(TableBrackets, PythonAndNumpyRowsAreRead) {
    for (const char* text :
         {"[3, 3, 1],\n[4, 3, 1],\n[1, 1, -1],\n", "[[3,3,1],[4,3,1],[1,1,-1]]",
          "(3, 3, 1),\n(4, 3, 1), # far\n(1, 1, -1)\n", "[3,3,1], [4,3,1],\n[1,1,-1]]",
          "[[ 3.  3.  1.]\n [ 4.  3.\n   1.]\n [ 1.  1. -1.]]\n",
          "Out[3]:\narray([[ 3,  3,  1],\n       [ 4,  3,  1],\n       [ 1,  1, -1]])",
          ">>> rows = [[3, 3, 1],\n...  [4, 3, 1], [1, 1, -1]]\n",
          "[((3, 3), 'yes'), ((4, 3), 'yes'), ((1, 1), 'no')]",
          "[(np.array([3, 3]), True),\n (np.array([4, 3]), True),\n (np.array([1, 1]), False)]",
          "([3, 3], [1]),\n([4, 3], [1]),\n([1, 1], [0]),\n", "{(3, 3): 1, (4, 3): 1, (1, 1): 0}",
          "[[np.float64(3.0), 3e0, 1], [4, 3, 1], [1, 1, 0]]", "D = [3 3 1; 4 3 1; 1 1 -1];",
          "tensor([[3., 3., 1.],\n [4., 3., 1.],\n [1., 1., 0.]])",
          "[['a', 'b', 'kind'], [3, 3, 1], [4, 3, 1], [1, 1, 0]]",
          "X = np.array([[3, 3], [4, 3], [1, 1]])\ny = np.array([1, 1, -1])\n",
          "y = np.array([[1, 1, 0]]).T\nX = [[3, 3], [4, 3], [1, 1]]\n",
          "[[3 3]\n [4 3]\n [1 1]]\n[ 1  1 -1]\n",
          "x1 = [3, 4, 1]\nx2 = [3, 3, 1]\ny = ['b', 'b', 'a']\n"})
        expectTextbookRows(text);
    expectTextbookRows(
        "import numpy as np\ndata = np.array([\n [3, 3, 1],\n [4, 3, 1],\n [1, 1, -1],\n], "
        "dtype=float)\nrate = 0.1\n");
    EXPECT_THAT(imported("a, b, kind\n[3, 3, 1]\n[1, 1, 0]\n").data->names().features,
                ElementsAre("a", "b"));
    EXPECT_THAT(imported("[[3, 3, 1],\n [None, 3, 1],\n [1, 1, 0]]").skippedLines, ElementsAre(2));
}

TEST(TableBrackets, WhatCouldBeMisreadIsRefused) {
    refusal(FaultCode::Shortened, 2, "[[3 3 1]\n ...\n [1 1 0]]");
    refusal(FaultCode::Shortened, 1, "[[3 3 ... 1 1]\n [1 1 ... 1 0]]");
    refusal(FaultCode::UnequalLists, 2, "X = [[3, 3], [4, 3], [1, 1]]\ny = [1, -1]\n");
    refusal(FaultCode::UnreadableLine, 2, "[3, 3, 1],\n[4, 1],\n[1, 1, 0],\n");
    refusal(FaultCode::UnreadableLine, 2, "(3,3) +1\n(4,3 +1\n(1,1) -1\n(0,1) -1\n");
    refusal(FaultCode::UnreadableLine, 3, "(3,3) +1\n(4,3) +1\n1,1 -1\n");
    refusal(FaultCode::UnreadableLine, 1, "yes: (3,3) (4,3)\nno: (1,1) (0,1)\n");
    refusal(FaultCode::UnreadableLine, 1, "(1,5, 2,5) 1\n(0,5, 1,5) 0\n");
    refusal(FaultCode::Expression, 1, "np.array([[3, 4, 1], [3, 3, 1], [1, 1, 0]]).T");
    refusal(FaultCode::UnreadableLine, 1, "{'a': [3, 4, 1], 'b': [3, 3, 1], 'y': [1, 1, 0]}");
    refusal(FaultCode::UnreadableLine, 2, "a = [3, 4, 1]\nb = [3, 3, 1]\nc = [1, 1, 0]\n");
    refusal(FaultCode::UnreadableLine, 1, "good = [[3, 3], [4, 0]]\nbad = [[1, 3], [0, 0]]\n");
    refusal(FaultCode::PointOrNumber, 2, "1 -1\n(4,3) +1\n0,1 -1\n");
    refusal(FaultCode::UnreadableLine, 1, "(3,3),5,6,7,1\n(1,1),8,9,4,0\n");
    refusal(FaultCode::PointOrNumber, 1, "3,3 +1\n4,3 +1\n1,1 -1\n");
    refusal(FaultCode::PointOrNumber, 1, "(3,3);1\n(4,3);1\n(1,1);-1\n");
}

TEST(TableBrackets, BracketedNegativesStayNumbers) {
    for (const char* text :
         {"(1,5);2,5;1\n(3,5);4;0\n", "(1,5)\t2,5\t1\n(3,5)\t4\t0\n", "(1,5) 2,5 1\n(3,5) 4 0\n",
          "(1.5),2.5,1\n(3.5),4,0\n", "\"(1,5)\",\"2,5\",1\n\"(3,5)\",4,0\n"})
        EXPECT_THAT(valuesIn(text), ElementsAre(-1.5, -3.5, 2.5, 4)) << text;
    EXPECT_THAT(valuesIn("(1,5);1\n2;0\n"), ElementsAre(-1.5, 2));
    EXPECT_THAT(valuesIn("(1,5);1\n(2,5);0\n", {.decimalMark = DecimalMark::Comma}),
                ElementsAre(-1.5, -2.5));
    EXPECT_THAT(valuesIn("\"(1,234.50)\",1\n\"(2,000.00)\",0\n"), ElementsAre(-1234.5, -2000));
}

TEST(TableMarkdown, TheTableIsReadAndTheProseIsNot) {
    for (const char* text :
         {"| a | b | y |\n|---|---|---|\n| 3   | 3 | 1 |\n| 4   | 3 | 1 |\n| 1   | 1 | -1 |\n",
          "# Week 2\n\nUse P(a|b), 1, 2.\n\na | b | y\n:-: | --: | -\n3 | 3 | 1\n4 | 3 | 1\n1 | 1 "
          "| 0\n\nHand in 1, 2, 3.\n",
          "```\n|**a**|$b\\|c$|y|\n|-|-|-|\n|`3`|3|**1**|\n|4|$3$|1|\n|1|1|*0*|\n```\n",
          "|    | a | b | y |\n|---:|--:|--:|--:|\n|  0 | 3 | 3 | 1 |\n|  1 | 4 | 3 | 1 |\n|  2 | "
          "1 | 1 | 0 |",
          "+---+---+---+\n| a | b | y |\n+===+===+===+\n| 3 | 3 | 1 |\n+---+---+---+\n| 4 | 3 | 1 "
          "|\n| 1 | 1 | 0 |\n+---+---+---+\n"})
        expectTextbookRows(text);
    expectTextbookRows("```csv\n3,3,1\n4,3,1\n1,1,0\n```\n");
    const std::string table = "|a|y|\n|-|-|\n|3|1|\n|1|0|\n";
    EXPECT_THAT(imported(table + "| |1|\n").skippedLines, ElementsAre(5));
    refusal(FaultCode::SeveralTables, 6, table + "\n" + table);
    refusal(FaultCode::TooManyCells, 5, table + "|1|1|0|\n");
}

constexpr const char* arffHeader =
    "% Boxes, 1, 2\n@RELATION 'my boxes'\n\n@attribute 'box width' REAL\n@attribute \"h\" integer "
    "% cm\n"
    "@Attribute\tkind{ 'a, b', 'it\\'s' }\n@data\n";

TEST(TableArff, DenseAndSparseRowsAreRead) {
    const std::string header = arffHeader;
    for (const char* rows : {"3,3,'it\\'s'\n% a note\n4, 3, \"it's\", {2}\n1,1,'a, b' % small\n",
                             "{0 3, 1 3, 2 'it\\'s'}\n{0 4,1 3,2 \"it's\"}\n{ 0 1, 1 1 }\n",
                             "3 3 y\n4\t3\ty\n1 1 n\n"})
        expectTextbookRows(header + rows);
    const Imported result = imported(header + "{2 y}\n?,1,y\n1.234,5,n\n7,y\n");
    EXPECT_THAT(result.data->names().features, ElementsAre("box width", "h"));
    EXPECT_THAT(result.data->columns().values, ElementsAre(0, 1.234, 0, 5));
    EXPECT_THAT(result.skippedLines, ElementsAre(9, 11));
}

TEST(TableArff, DeclaredTextAndDatesAreNoFeatures) {
    EXPECT_THAT(
        valuesIn("@relation r\n@attribute a string\n@attribute b date yyyy\n@attribute c real\n"
                 "@attribute d {p,q}\n@data\n7,2020,5,p\n9,2021,6,q\n"),
        ElementsAre(5, 6));
}

TEST(TableArff, FaultsAreNamedByLine) {
    const std::string header = arffHeader;
    refusal(FaultCode::NoRows, 0, header);
    refusal(FaultCode::TooManyCells, 8, header + "1,2,3,y\n");
    refusal(FaultCode::UnclosedQuote, 8, header + "1,2,'y\n");
    refusal(FaultCode::UnreadableLine, 8, header + "{3 1}\n");
    refusal(FaultCode::UnreadableLine, 8, header + "{0 1\n");
}

TEST(TableLibsvm, AMissingEntryIsZero) {
    expectTextbookRows("# made by hand\n+1 1:3 2:3 # first\n1\t2:3\t1:4 \r\n-1 qid:7 1:1 2:1");
    expectTextbookRows("1 0:3 1:3\n1 0:4 1:3\n0 0:1 1:1\n");
    EXPECT_THAT(valuesIn("1 3:0.5\n-1\n-1 1:2\n"), ElementsAre(0, 0, 2, 0, 0, 0, 0.5, 0, 0));
    // Neither is a counting feature taken for row numbers, nor a binary one for the label.
    EXPECT_EQ(imported("1 1:1 2:1 3:5\n1 1:2 3:6\n0 1:3 2:1\n0 1:4\n").data->features(), 3);
    refusal(FaultCode::TooManyClasses, 3, "1 1:1\n2 1:1\n3\n");
}

TEST(TableLibsvm, FaultsAndLimitsAreNamed) {
    refusal(FaultCode::UnreadableLine, 2, "1 1:3\n1 1:3 4\n0 1:1\n");
    refusal(FaultCode::UnreadableLine, 2, "1 1:3\n1 1:3 1:4\n0 1:1\n");
    refusal(FaultCode::TooManyColumns, 2, "1 1:3\n0 9223372036854775807:1\n");
    refusal(FaultCode::UnpackedTooLarge, 0, repeated("1 999:1\n", 300'000));
}

TEST(TableFormats, RandomRowsReadTheSameInEveryFormat) {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        const int features = random.integer(2, 5);
        std::string csv;
        std::string python = "np.array([";
        std::string points;
        std::string libsvm;
        std::string arff = "@relation r\n";
        std::string markdown = repeated("| a ", features) + "| y |\n|-|\n";
        for (int feature = 0; feature <= features; ++feature) arff += "@attribute a real\n";
        arff += "@data\n";
        for (int row = 0, rows = random.integer(2, 9); row < rows; ++row) {
            const std::string label = row % 2 == 0 ? "1" : "-1";
            std::string values;
            libsvm += label;
            for (int feature = 1; feature <= features; ++feature) {
                const std::string value =
                    shortestText(roundToPlaces(random.normal() * 50, row % 3) + 0.25);
                values.append(feature > 1 ? "," : "").append(value);
                libsvm.append(" ").append(std::to_string(feature)).append(":").append(value);
                markdown.append("| ").append(value);
            }
            csv.append(values).append(",").append(label).append("\n");
            python.append("[").append(values).append(",").append(label).append("],\n");
            points.append("(").append(values).append(") ").append(label).append("\n");
            markdown.append("|").append(label).append("|\n");
            libsvm += '\n';
        }
        const DataColumns expected = imported(csv).data->columns();
        for (const std::string& text : {python + "])", points, libsvm, arff + csv, markdown}) {
            const DataPtr data = imported(text).data;
            ASSERT_EQ(data->columns().values, expected.values) << text;
            ASSERT_EQ(data->columns().labels, expected.labels) << text;
        }
    }
}

}  // namespace
}  // namespace plab
