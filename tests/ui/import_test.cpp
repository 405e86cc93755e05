#include "core/table/import.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include "core/data/built_in.h"
#include "core/formats/workbook.h"
#include "tests/ui/driver.h"
#include "ui/import/table_import.h"
#include "ui/io/files.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/theme.h"

namespace plab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* flowers =
    "id,length,width,height,kind\n1,1.5,2,9,rose\n2,,3,8,rose\n3,2.5,4,7,rose\n4,5,1,6,tulip\n"
    "5,6,1.5,5,tulip\n6,7,2,4,tulip\n7,9,9,3,iris\n8,8,9,2,iris\n";

class Import : public testing::Test {
protected:
    void open(std::string_view bytes) {
        writeFile(path, [&](const WriteBytes& write) { write(bytes); });
        tables->openFile(path);
        Driver::settle();
    }
    const Dataset& rows() { return *lab.training().experiment().data; }
    QUndoStack& history() { return lab.training().workspace().history(); }

    Driver lab;
    QTemporaryDir folder;
    QString path = folder.filePath("table.csv");
    TableImport* tables = &lab.window.commands().tables();
};

TEST_F(Import, TheGuessesAreOneClickAndOneUndoStep) {
    open(flowers);
    EXPECT_THAT(lab.find<QPlainTextEdit>().toPlainText().toStdString(),
                HasSubstr("value: 1. Lines: 3\nRows left out as being of another class: 2. "
                          "Lines: 8, 9"));
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    EXPECT_EQ(history().count(), 0);
    lab.click("acceptImport");
    EXPECT_THAT(rows().names().features, ElementsAre("length", "width", "height"));
    EXPECT_THAT(rows().columns().labels, ElementsAre(-1, -1, 1, 1, 1));
    EXPECT_EQ(history().count(), 1);
    history().undo();
    EXPECT_EQ(&rows(), builtInData("listings-separable").get());
}

TEST_F(Import, ColumnsAndClassesCanBeChosen) {
    open(flowers);
    lab.click("importFeatureCount1");
    lab.choose("importX1", "length");
    lab.choose("importX2", "height");
    lab.choose("importX1", "height");
    lab.choose("importPositive", "iris (2)");
    lab.choose("importNegative", "All other classes");
    lab.click("acceptImport");
    EXPECT_THAT(rows().names().features, ElementsAre("height", "length"));
    EXPECT_THAT(rows().columns().labels, ElementsAre(-1, -1, -1, -1, -1, 1, 1));
}

TEST_F(Import, TextThatIsNotUtf8AsksForItsEncoding) {
    open("a;b;c\n1;2;\xF2\xE0\xEA\n3;4;\xED\xB3\n");
    EXPECT_THAT(lab.text("importResult"), HasSubstr("Line 2 is not valid UTF-8"));
    EXPECT_THAT(lab.text("importResult"), Not(HasSubstr("--")));
    EXPECT_FALSE(lab.find("acceptImport").isEnabled());
    lab.choose("importEncoding", "Cyrillic (windows-1251)");
    lab.click("acceptImport");
    EXPECT_EQ(rows().names().positive, "так");
}

TEST_F(Import, AnAmbiguousNumberAsksForTheDecimalMark) {
    QApplication::clipboard()->setText("a\tb\tc\n1,234\t2\t0\n3,500\t4\t1\n");
    tables->paste();
    Driver::settle();
    EXPECT_THAT(lab.text("importResult"), HasSubstr("ambiguous"));
    lab.choose("importDecimalMark", "Comma, as in 1.234,5");
    lab.click("acceptImport");
    EXPECT_THAT(rows().columns().values, ElementsAre(1.234, 3.5, 2, 4));
}

TEST_F(Import, FailingOrCancellingChangesNothing) {
    open(std::string("PK\3\4\24\0\0\0", 8));
    EXPECT_THAT(lab.notice(), HasSubstr("workbook"));
    tables->openFile(folder.filePath("absent.csv"));
    Driver::settle();
    EXPECT_THAT(lab.notice(), HasSubstr("Cannot read"));
    open(flowers);
    lab.click("cancelImport");
    tables->openFile(path);
    lab.window.findChild<QDialog*>("progress")->reject();
    Driver::settle();
    EXPECT_EQ(lab.window.findChild<QDialog*>(), nullptr);
    EXPECT_EQ(history().count(), 0);
}

TEST_F(Import, AnExportReadsBackAsTheSameRows) {
    tables->exportTo(path);
    Driver::settle();
    tables->openFile(path);
    Driver::settle();
    lab.click("acceptImport");
    EXPECT_EQ(rows().names().title, "table.csv");
    EXPECT_EQ(rows().columns().values, builtInData("listings-separable")->columns().values);
    EXPECT_EQ(rows().columns().labels, builtInData("listings-separable")->columns().labels);
}

TEST_F(Import, ASecondFileWithTheSameNamesGetsItsOwnView) {
    for (const char* table : {"a,b,c\n1,2,0\n3,4,1\n", "a,b,c\n100,200,0\n300,400,1\n"}) {
        open(table);
        lab.click("acceptImport");
        EXPECT_EQ(lab.plane().rowsOutside(), 0);
    }
}

TEST_F(Import, ThePairThatTellsTheClassesApartIsProposed) {
    open(
        "noise,b,more,a,label\n5,1,3,1,0\n1,2,9,0,0\n9,0,1,2,0\n4,3,2,-1,0\n4,2,4,1,1\n2,3,8,0,"
        "1\n8,1,2,2,1\n5,4,1,-1,1\n");
    EXPECT_THAT(lab.text("importScaling"), HasSubstr("apart best: b and a"));
    lab.click("importFeatureCount1");
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    lab.click("acceptImport");
    EXPECT_THAT(rows().names().features, ElementsAre("b", "a"));
}

TEST_F(Import, ColumnsCanBeTickedAndTextWithTwoValuesIsOnOffer) {
    open("a,b,c,sex,label\n1,2,3,f,0\n2,4,1,m,0\n5,1,2,f,1\n7,3,3,m,1\n");
    auto& list = lab.find<QListWidget>("importFeatures");
    for (const int item : {0, 3})
        lab.click(*list.viewport(),
                  list.visualItemRect(list.item(item)).topLeft() + QPoint(em(0.7), em(0.7)));
    lab.click("acceptImport");
    EXPECT_THAT(rows().names().features, ElementsAre("b", "c", HasSubstr("sex")));
    EXPECT_THAT(rows().column(2), ElementsAre(0, 1, 0, 1));
}

TEST_F(Import, ATableStaysWholeAfterItsFileHasGone) {
    open(flowers);
    lab.click("importFeatureCount1");
    lab.click("acceptImport");
    QFile::remove(path);
    lab.openPage("data");
    lab.click("chooseColumns");
    lab.click("importFeatureCount0");
    lab.choose("importPositive", "iris (2)");
    lab.click("acceptImport");
    EXPECT_THAT(rows().names().features, ElementsAre("length", "width", "height"));
    EXPECT_EQ(rows().names().positive, "iris");

    lab.click("dataNames");
    lab.type("featureName2", "<b>breadth");
    EXPECT_THAT(rows().names().features, ElementsAre("length", "<b>breadth", "height"));
    EXPECT_TRUE(lab.window.commands().document.modified());
}

TEST_F(Import, AWorkbookOffersItsSheets) {
    const std::string bytes = readFile(PLAB_FIXTURES "/tables/three-sheets.xlsx");
    if (!canOpenWorkbooks()) GTEST_SKIP() << "This build has no liborcus";
    open(bytes);
    auto& sheets = lab.find<QComboBox>("importSheet");
    ASSERT_EQ(sheets.count(), 3);
    ASSERT_NE(sheets.currentIndex(), 2);
    lab.choose("importSheet", sheets.itemText(2));
    lab.click("acceptImport");
    EXPECT_EQ(rows().columns().values,
              importTable(Table(bytes, "", {}, "3"), {}).data->columns().values);
}

}  // namespace
}  // namespace plab
