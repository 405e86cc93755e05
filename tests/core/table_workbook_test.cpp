#include <fstream>
#include <sstream>

#include "core/formats/workbook.h"
#include "table_reading.h"
#include "table_zip.h"

namespace plab {
namespace {

using testing::ElementsAre;

class TableWorkbook : public testing::Test {
    void SetUp() override {
        if (canOpenWorkbooks()) return;
        refusal(FaultCode::Workbook, 0, xlsxOf(""));
        GTEST_SKIP() << "built without liborcus";
    }
};

std::string workbookFixture(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(PLAB_FIXTURES "/tables/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string odsNumber(const std::string& value, const std::string& repeats = "1") {
    return R"(<table-cell value-type="float" value=")" + value + R"(" number-columns-repeated=")" +
           repeats + R"("/>)";
}

std::string odsRow(const std::string& cells, const std::string& repeats = "1") {
    return R"(<table-row number-rows-repeated=")" + repeats + R"(">)" + cells + "</table-row>";
}

TEST_F(TableWorkbook, ASheetIsChosenByNameOrNumber) {
    for (const char* name : {"three-sheets.xlsx", "three-sheets-calc.xlsx", "three-sheets.ods"}) {
        SCOPED_TRACE(name);
        const std::string bytes = workbookFixture(name);
        EXPECT_THAT(sheetNames(bytes), ElementsAre("Notes", "Дані", "Gate"));
        const Table first(bytes);
        EXPECT_EQ(first.sheet(), "Дані");
        EXPECT_EQ(first.sheets(), sheetNames(bytes));
        EXPECT_EQ(first.cell(0, 0), "2024-01-05");
        EXPECT_EQ(first.line(0), 4);
        for (const char* sheet : {"gate", "3"})
            EXPECT_THAT(importTable(Table(bytes, {}, {}, sheet), {}).data->columns().values,
                        ElementsAre(0, 0, 1, 1, 0, 0, 1, 0));
        EXPECT_THROW(Table(bytes, {}, {}, "4"), Fault);
    }
    EXPECT_THAT(sheetNames("1,1\n2,0\n"), testing::IsEmpty());
    EXPECT_THROW(Table("1,1\n2,0\n", {}, {}, "1"), Fault);
}

TEST_F(TableWorkbook, ExcelCellsKeepTheirValues) {
    const std::string bytes =
        xlsxOf(R"(<row><c s="1"><v>45296</v></c><c><v>5.0999999999999996</v></c>)"
               R"(<c t="str"><f>A1</f><v>0,5</v></c><c t="s"><v>0</v></c><c r="XFD1" s="0"/></row>)"
               R"(<row r="7"><c r="B7"><f>1+0.234</f><v>1.234</v></c><c><v>2</v></c>)"
               R"(<c t="inlineStr"><is><t>n&amp;o</t></is></c></row>)");
    const DataPtr data = imported(bytes).data;
    EXPECT_THAT(data->columns().values, ElementsAre(5.1, 1.234, 0.5, 2));
    EXPECT_EQ(data->names().positive, "yes");
    EXPECT_EQ(data->names().negative, "n&o");
    refusal(FaultCode::Uncalculated, 1, xlsxOf("<row><c><f>1+1</f><v/></c></row>"));
}

TEST_F(TableWorkbook, RepeatedCellsAndRowsAreAllRead) {
    const std::string padding = R"(<table-cell number-columns-repeated="16000"/>)";
    const std::string noted = "<table-cell><annotation><p>9</p></annotation><p>0</p></table-cell>";
    const DataPtr data =
        imported(odsOf(odsRow(odsNumber("1", "3") + padding, "2") +
                       odsRow(odsNumber("5", "2") + noted) + odsRow(padding, "1048000")))
            .data;
    EXPECT_THAT(data->columns().values, ElementsAre(1, 1, 5, 1, 1, 5));
    EXPECT_THAT(data->columns().labels, ElementsAre(1, 1, -1));
}

TEST_F(TableWorkbook, ATruthValueMayBeGivenOnlyAsText) {
    const std::string yes = R"(<table-cell value-type="boolean"><p>TRUE</p></table-cell>)";
    const std::string no =
        R"(<table-cell value-type="boolean" boolean-value="false"><p>x</p></table-cell>)";
    EXPECT_THAT(valuesIn(odsOf(odsRow(yes + odsNumber("1")) + odsRow(no + odsNumber("0")))),
                ElementsAre(1, 0));
}

TEST_F(TableWorkbook, LimitsApplyToTheUnpackedSize) {
    refusal(FaultCode::TooManyColumns, 1048576,
            xlsxOf(R"(<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>)"));
    refusal(FaultCode::TooManyColumns, 1, odsOf(odsRow(odsNumber("1", "16384"))));
    refusal(FaultCode::TooManyRows, 0, odsOf(odsRow(odsNumber("1", "2"), "1000000000")));
    refusal(FaultCode::UnpackedTooLarge, 0, odsOf(odsRow(odsNumber("1", "1000"), "1000000")));

    // The directory's last entry is the sheet. Its unpacked size becomes a gigabyte.
    std::string bomb = xlsxOf("");
    bomb[bomb.rfind("PK\x01\x02") + 27] = 0x40;
    refusal(FaultCode::UnpackedTooLarge, 0, bomb);
}

TEST_F(TableWorkbook, DamageAndOtherArchivesAreNamed) {
    std::string bytes = xlsxOf("<row><c><v>777</v></c></row>");
    refusal(FaultCode::DamagedWorkbook, 0, bytes.substr(0, bytes.size() / 2));
    bytes[bytes.find("777")] = '8';
    refusal(FaultCode::DamagedWorkbook, 0, bytes);
    refusal(FaultCode::DamagedWorkbook, 0, xlsxOf("<row><c>"));
    refusal(FaultCode::DamagedWorkbook, 0, xlsxOf("<row><c t=\"&amp;></c></row>"));
    refusal(FaultCode::NotATable, 0, xlsxOf(""));
    EXPECT_THAT(refusal(FaultCode::Compressed, 0, zipOf({{"a.csv", "1,1\n"}})), ElementsAre("zip"));
}

TEST_F(TableWorkbook, WhatASheetShowsIsWhatIsRead) {
    const auto workbook = [](const std::string& options, const std::string& sheet) {
        return zipOf({{"xl/workbook.xml",
                       R"(<workbook><sheet name="Data" r:id="a"/>)" + options + "</workbook>"},
                      {"xl/_rels/workbook.xml.rels",
                       R"(<a><Relationship Id="a" Type="/worksheet" Target="one.xml"/></a>)"},
                      {"xl/One.xml", "<worksheet>" + sheet + "</worksheet>"}});
    };
    expectTextbookRows(workbook("",
                                "<row><c><v>3</v></c><c><v>3</v></c><c><v>1</v></c></row>"
                                "<row><c><v>4</v></c><c><v>3</v></c></row>"
                                "<row><c><v>1</v></c><c><v>1</v></c><c><v>0</v></c></row>"
                                R"(<mergeCell ref="C1:C2"/>)"));
    refusal(FaultCode::Uncalculated, 1,
            workbook(R"(<calcPr fullCalcOnLoad="1"/>)",
                     "<row><c><v>3</v></c><c><f>A1*2</f><v>0</v></c></row>"));

    const std::string merged =
        R"(<table-cell value-type="float" value="1" number-rows-spanned="2"/>)";
    expectTextbookRows(zipOf(
        {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
         {"content.xml",
          R"(<body><style name="t"><table-properties display="false"/></style><table name="Old" style-name="t">)" +
              odsRow(odsNumber("5", "2")) + odsRow(odsNumber("6", "2")) +
              R"(</table><table name="New">)" + odsRow(odsNumber("3", "2") + merged) +
              odsRow(odsNumber("4") + odsNumber("3")) +
              odsRow(odsNumber("1", "2") + odsNumber("0")) + "</table></body>"}}));

    std::string large = xlsxOf("");
    large.replace(large.rfind("PK\x05\x06") + 16, 4, 4, '\xFF');
    refusal(FaultCode::Zip64, 0, large);
}

}  // namespace
}  // namespace plab
