#include <gmock/gmock.h>

#include "core/data/built_in.h"
#include "core/data/generators.h"
#include "core/table/export.h"
#include "core/table/import.h"

namespace plab {
namespace {

std::string csvOf(const Dataset& data) {
    std::string text;
    writeCsv(data, [&](std::string_view piece) { text += piece; });
    return text;
}

void expectRoundTrip(const Dataset& data) {
    const DataPtr again = importTable(Table(csvOf(data)), {}).data;
    EXPECT_EQ(again->columns().values, data.columns().values);
    EXPECT_EQ(again->columns().labels, data.columns().labels);
}

TEST(TableExport, ReadsBackAsTheSameRows) {
    for (const std::string_view name : builtInNames) expectRoundTrip(*builtInData(name));
    expectRoundTrip(*generateMoons(20'000, 1));
    expectRoundTrip(Dataset(1, {{1.234, 1e-300, -1e300, 0.1 + 0.2}, {1, -1, 1, -1}}, {}));
}

TEST(TableExport, ValuesThatLookLikeDatesReadBack) {
    expectRoundTrip(Dataset(2, {{20240105, 20240106, 1, 2}, {1, -1}}, {.features = {"a", "b"}}));
}

TEST(TableExport, OneClassReadsBackForTheWindowOnly) {
    for (const double label : {1.0, -1.0}) {
        const Dataset data(2, {{0.1, -1.9, 1.3, -0.7}, {label, label}}, {});
        const Table table(csvOf(data));
        const DataPtr again = importTable(table, guessChoice(table)).data;
        EXPECT_EQ(again->columns().values, data.columns().values);
        EXPECT_EQ(again->columns().labels, data.columns().labels);
        EXPECT_THROW(importTable(table, {}), Fault);
    }
}

TEST(TableExport, NoNameBecomesAFormulaOrMisleadsTheReader) {
    for (const char* name :
         {"=1+1",    "+a",      "-a",       "@a",    " =a",  "\t=a",         "＝a", "a;=b",
          "a\n=b",   "a,\"b\"", "id",       "2020",  "NA",   "day",          "# a", "Ціна",
          "User ID", "date",    "zip code", "label", "True", "(1 2 3 4 5 6)"}) {
        SCOPED_TRACE(name);
        const Dataset data(3, {{1, 2, 3, 4, 5, 7, 6, 8, 0, 0, 1, 1}, {1, -1, 1, -1}},
                           {.features = {name, name, name}});
        expectRoundTrip(data);
        const Cells cells(csvOf(data), ',');
        ASSERT_EQ(cells.rows(), 5);
        for (int column = 0; column < cells.width(0); ++column) {
            EXPECT_NE(cells.at(0, column).find_first_of("=+-@"), 0U);
            // A spreadsheet that splits at these would find further cells.
            EXPECT_EQ(cells.at(0, column).find_first_of(";\t\n"), std::string_view::npos);
        }
    }
}

}  // namespace
}  // namespace plab
