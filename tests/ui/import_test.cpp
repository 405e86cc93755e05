#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include "core/data/built_in.h"
#include "tests/ui/driver.h"
#include "ui/import/table_import.h"
#include "ui/io/files.h"
#include "ui/plots/plane_view.h"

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
    TableImport* tables = new TableImport(lab.training(), &lab.window);
};

TEST_F(Import, TheGuessesAreOneClickAndOneUndoStep) {
    open(flowers);
    EXPECT_THAT(lab.find<QPlainTextEdit>().toPlainText().toStdString(),
                HasSubstr("value: 1. Lines: 3\nRows left out as being of another class: 2. "
                          "Lines: 8, 9"));
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    EXPECT_EQ(history().count(), 0);
    lab.click("acceptImport");
    EXPECT_THAT(rows().names().features, ElementsAre("length", "width"));
    EXPECT_THAT(rows().columns().labels, ElementsAre(-1, -1, 1, 1, 1));
    EXPECT_EQ(history().count(), 1);
    history().undo();
    EXPECT_EQ(&rows(), builtInData("listings-separable").get());
}

TEST_F(Import, ColumnsAndClassesCanBeChosen) {
    open(flowers);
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

}  // namespace
}  // namespace plab
