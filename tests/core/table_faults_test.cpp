#include <gmock/gmock.h>

#include "core/table/import.h"
#include "table_reading.h"

namespace plab {
namespace {

using testing::ElementsAre;

TEST(TableFaults, OtherEncodingsAreRefusedUntilNamed) {
    const std::string cyrillic = "a;b\n1;\xF2\xE0\xEA\n2;\xED\xB3\n";
    EXPECT_THAT(refusal(FaultCode::WrongEncoding, 2, cyrillic), ElementsAre("UTF-8"));
    EXPECT_EQ(Table(cyrillic, "windows-1251").cell(0, 1), "так");
    EXPECT_EQ(Table("1,\xCA\xC7\n2,\xB7\xF1\n", "GBK").cell(0, 1), "是");
    refusal(FaultCode::WrongEncoding, 1,
            std::string("1\0,\0"
                        "1\0",
                        6));
    refusal(FaultCode::UnknownEncoding, 0, cyrillic, {}, "klingon");
}

TEST(TableFaults, OtherKindsOfFileAreNamed) {
    refusal(FaultCode::Workbook, 0, "\xD0\xCF\x11\xE0 and so on");
    EXPECT_THAT(refusal(FaultCode::Compressed, 0, "\x1F\x8B\x08 and so on"), ElementsAre("gzip"));
    EXPECT_THAT(refusal(FaultCode::Compressed, 0, "BZh91AY&SY\xF0"), ElementsAre("bzip2"));
    EXPECT_THAT(refusal(FaultCode::BinaryFile, 0, "%PDF-1.4\n1 0 obj\n"), ElementsAre("PDF"));
    refusal(FaultCode::BinaryFile, 0, std::string("\0\0\x08\x03\0\0\xEA\x60\0\0\0\x1C", 12));
    refusal(FaultCode::BinaryFile, 0, "\x80\x04\x95\x11\x01]\x94(K\x03K\x01");
    refusal(FaultCode::NotATable, 0, "");
    refusal(FaultCode::NotATable, 0, "1\n2\n3\n");
    refusal(FaultCode::NoRows, 0, "a,b,label\n");
    refusal(FaultCode::NoFeatures, 0, "a,b\nred,yes\nblue,no\n");
}

TEST(TableFaults, MalformedRowsAreNamedByLine) {
    refusal(FaultCode::UnclosedQuote, 2, "1,2,a\n3,4,\"b\n5,6,a\n");
    refusal(FaultCode::UnclosedQuote, 2, "1,2,a\n\"3,4,b\n5,6,\"a\"\n7,8,b\n");
    // Two stray quotes, which make one well-formed cell of the rows between them.
    refusal(FaultCode::UnclosedQuote, 2, "name,a,kind\n\"Tab 10,5,1\nB,9,0\nC 7\",3,1\nD,8,0\n");
    refusal(FaultCode::UnclosedQuote, 2, "a;kind;note\r\n5;1;\"new\r\n9;0;old\"\r\n8;0;x\r\n");
    refusal(FaultCode::UnclosedQuote, 1, "1,\"a,x,1\n2,b,y\",0\n3,c,z,0\n");
    refusal(FaultCode::Shortened, 3, "     a    b  y\n0  1  2  1\n..  ...  ... ..\n149  3  4  0\n");
    refusal(FaultCode::TooManyCells, 3, "1,2,0\n3,4,1\n5,5,6,0\n");
    refusal(FaultCode::TooManyCells, 2, "a,b,kind\n1,5,2,5,0\n3,5,4,5,1\n");
}

TEST(TableFaults, AnAmbiguousNumberIsNotGuessed) {
    EXPECT_THAT(refusal(FaultCode::AmbiguousNumber, 2, "7;1\n1,234;0\n"), ElementsAre("1,234"));
    refusal(FaultCode::AmbiguousNumber, 1, "1.234\t1\n7\t0\n");
    refusal(FaultCode::AmbiguousNumber, 1, "\"1,234\",1\n7,0\n");
}

TEST(TableFaults, AStrayLabelNeverBecomesAClass) {
    const std::string text = "a,kind\n1,yes\n2,no\n3,yse\n4,yes\n5,no\n";
    EXPECT_THAT(refusal(FaultCode::StrayLabel, 4, text), ElementsAre("yse", "yes", "no"));
    refusal(FaultCode::StrayLabel, 4, text, {.positive = "yes"});
    refusal(FaultCode::StrayLabel, 4, "1,yes\n2,yes\n3,no\n4,yse\n", {.positive = "yes"});
}

TEST(TableFaults, AChoiceThatDoesNotFitIsExplained) {
    const std::string text = "a,b,kind\n1,x,p\n2,y,q\n3,z,r\n";
    refusal(FaultCode::TooManyClasses, 4, text);
    refusal(FaultCode::NoSuchClass, 0, text, {.positive = "s"});
    refusal(FaultCode::SameClass, 0, text, {.positive = "p", .negative = "P"});
    refusal(FaultCode::LabelIsFeature, 0, text, {.features = {2}});
    EXPECT_THAT(refusal(FaultCode::NoUsableRows, 2, text, {.features = {1}}),
                ElementsAre("b", "x"));
    refusal(FaultCode::OneClass, 0, "1,1\n2,1.0\n");
}

TEST(TableFaults, ColumnsAreFoundByNumberOrName) {
    const Table table("Ціна,b,b,kind\n1,2,3,p\n");
    EXPECT_EQ(table.findColumn("ціна"), 0);
    EXPECT_EQ(table.findColumn("3"), 2);
    for (const char* name : {"b", "5", "0", "c"})
        EXPECT_THROW(table.findColumn(name), Fault) << name;
}

TEST(TableFaults, LimitsAreRefused) {
    EXPECT_EQ(Table(repeated("5,", maxColumns - 1) + "1\n").columns(), maxColumns);
    refusal(FaultCode::TooManyColumns, 1, repeated("5,", maxColumns) + "1\n");
    refusal(FaultCode::TooManyRows, 0, repeated(repeated("5,1\n", 1000), maxRows / 1000) + "6,0\n");
}

TEST(TableFaults, ALongReadReportsProgressAndCanBeCancelled) {
    std::stop_source stop;
    double reached = 0;
    const Progress progress{stop.get_token(), [&](double fraction) {
                                reached = fraction;
                                if (fraction > 0) stop.request_stop();
                            }};
    EXPECT_THROW(Table(repeated(repeated("5,1\n", 1000), 1000), {}, progress), Cancelled);
    EXPECT_GT(reached, 0);
    EXPECT_LT(reached, 0.5);
}

}  // namespace
}  // namespace plab
