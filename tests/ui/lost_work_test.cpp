#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QPushButton>
#include <QTemporaryDir>
#include <thread>

#include "tests/ui/driver.h"
#include "ui/io/files.h"
#include "ui/lessons/lesson_format.h"

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace plab {
namespace {

using testing::HasSubstr;

class LostWork : public testing::Test {
protected:
    static void addScene(Driver& lab) {
        lab.lessons().addScene();
        Driver::settle();
    }
    void save(Driver& lab) const {
        lab.window.activateWindow();
        Driver::settle();
        lab.key(Qt::Key_S, Qt::ControlModifier);
        if (lab.shows("fileNameEdit")) lab.answerFileDialog(path);
    }
    static void writeText(const QString& file, std::string_view text) {
        writeFile(file, [text](const WriteBytes& write) { write(text); });
    }
    /// Leaves in `unsaved` what a crash of that window would, and returns the copy's path.
    QString crash(Driver& lab) const {
        const QDir running(folder.filePath("running"));
        lab.window.commands().document.guardAgainstCrashes(running.path());
        lab.window.commands().document.recovery()->writeNow();
        Driver::settle();
        QDir().mkpath(unsaved.path());
        for (const QString& name : running.entryList({"*.plab", "*.ini"}))
            QFile::copy(running.filePath(name), unsaved.filePath(name));
        return unsaved.filePath(running.entryList({"*.plab"}).at(0));
    }

    QTemporaryDir folder;
    QString path = folder.filePath("mine.plab");
    QDir unsaved{folder.filePath("unsaved")};
};

TEST_F(LostWork, ReopeningTheSameFileAndSavingFirstShowsWhatWasSaved) {
    Driver lab;
    addScene(lab);
    save(lab);
    addScene(lab);
    lab.open(path);
    lab.click("saveWork");
    EXPECT_EQ(lab.lessons().scenes().size(), 2);
    save(lab);
    EXPECT_EQ(loadLesson(path).scenes.size(), 2);
}

TEST_F(LostWork, ASaveThatEndsLateNeverLendsItsFileToAnotherLesson) {
    Driver lab;
    addScene(lab);
    save(lab);
    Document& document = lab.window.commands().document;
    document.save();
    document.save();
    document.open("lesson-gates");
    Driver::settle();
    EXPECT_FALSE(lab.shows("question"));
    EXPECT_EQ(document.path(), "");
    EXPECT_EQ(loadLesson(path).scenes.size(), 1);
}

TEST_F(LostWork, GivingUpWorkDoesNotCoverWhatIsAddedWhileASaveEnds) {
    Driver lab;
    addScene(lab);
    save(lab);
    addScene(lab);
    Document& document = lab.window.commands().document;
    document.startNew();
    document.save();
    lab.find<QPushButton>("discardWork").click();
    addScene(lab);
    EXPECT_EQ(lab.lessons().scenes().size(), 3);
    EXPECT_TRUE(lab.shows("saveWork"));
}

TEST_F(LostWork, AFileThatAnotherWindowChangedIsReplacedOnlyOnRequest) {
    Driver first;
    addScene(first);
    save(first);
    Driver second;
    second.open(path);
    addScene(second);
    save(second);

    save(first);
    EXPECT_THAT(first.text("questionText"), HasSubstr("has changed “mine.plab”"));
    first.click("saveElsewhere");
    first.answerFileDialog(folder.filePath("other.plab"));
    EXPECT_EQ(loadLesson(path).scenes.size(), 2);
    EXPECT_EQ(loadLesson(folder.filePath("other.plab")).scenes.size(), 1);

    writeText(path, "from another program");
    save(second);
    second.click("replaceFile");
    EXPECT_EQ(loadLesson(path).scenes.size(), 2);
}

TEST_F(LostWork, OfTwoSavesAtTheSameMomentOneAsks) {
    Driver first;
    save(first);
    Driver second;
    second.open(path);
    for (Driver* lab : {&first, &second}) addScene(*lab);
    for (Driver* lab : {&first, &second}) lab->window.commands().document.save();
    Driver::settle();
    EXPECT_NE(first.shows("replaceFile"), second.shows("replaceFile"));
}

TEST_F(LostWork, WhatIsStillBeingTypedIsSavedAndAskedAbout) {
    Driver lab("toy");
    lab.click("rateField");
    lab.keys("0.75");
    save(lab);
    EXPECT_EQ(loadLesson(path).live->experiment.settings.rate, 0.75);

    lab.openPage("data");
    lab.key(Qt::Key_Insert);
    lab.keys("42");
    save(lab);
    EXPECT_EQ(loadLesson(path).live->experiment.data->at(4, 0), 42);

    lab.find("rowTable").setFocus();
    lab.keys("\r43");
    EXPECT_FALSE(lab.window.close());
    lab.click("saveWork");
    EXPECT_EQ(loadLesson(path).live->experiment.data->at(4, 0), 43);
}

TEST_F(LostWork, ACellThatIsStillBeingTypedSurvivesACrash) {
    Driver lab("toy");
    lab.openPage("data");
    lab.key(Qt::Key_Insert);
    lab.keys("42.5");
    const DataPtr rows = loadLesson(crash(lab)).live->experiment.data;
    EXPECT_EQ(rows->at(rows->size() - 1, 0), 42.5);
}

TEST_F(LostWork, UnusedColumnsAreAskedAboutOnceAndRecoveryKeepsThem) {
    writeText(folder.filePath("t.csv"), "who,a,b,label\nAda,1,2,yes\nBo,3,1,no\nCy,2,5,yes\n");
    for (const bool keep : {true, false}) {
        Driver lab;
        lab.open(folder.filePath("t.csv"));
        lab.click("acceptImport");
        addScene(lab);
        QFile::remove(path);
        save(lab);
        EXPECT_FALSE(QFile::exists(path));
        lab.click(keep ? "keepColumns" : "dropColumns");
        addScene(lab);
        EXPECT_TRUE(readFile(crash(lab)).contains("Ada"));
        save(lab);
        EXPECT_EQ(loadLesson(path).scenes.size(), 2);
        EXPECT_EQ(readFile(path).contains("Ada"), keep);
        EXPECT_EQ(readFile(path).contains("who"), keep);
    }
}

TEST_F(LostWork, AReopenedLessonListsTheDataOfEveryScene) {
    Driver lab("toy");
    lab.window.lab().editor.setCellValue(0, 0, 9);
    addScene(lab);
    lab.choose("dataSet", "Cheaper listings");
    addScene(lab);
    save(lab);
    lab.open(path);
    const DataList::Entries offered = lab.window.lab().dataList.entriesOnOffer();
    ASSERT_EQ(offered.size(), 1);
    EXPECT_EQ(offered[0].experiment.data->at(0, 0), 9);
}

TEST_F(LostWork, ATableThatWasSavedStaysInTheFile) {
    Driver lab;
    for (const char* table : {"a\tb\tc\n1\t2\t0\n3\t4\t1\n", "a\tb\tc\n5\t6\t0\n7\t8\t1\n"}) {
        QApplication::clipboard()->setText(table);
        lab.key(Qt::Key_V, Qt::ControlModifier);
        lab.click("acceptImport");
        save(lab);
    }
    const Lesson saved = loadLesson(path);
    EXPECT_EQ(saved.aside.at(0).data->at(0, 0), 1);
    EXPECT_EQ(saved.live->experiment.data->at(0, 0), 5);
}

TEST_F(LostWork, NoExportProposesOrQuietlyReplacesASourceTable) {
    const std::string table = "a,b,notes,label\n1,2,x,0\n3,4,y,1\n";
    for (const auto& [name, command] :
         {std::pair{"data", "exportData"}, std::pair{"steps", "exportSteps"}}) {
        Driver lab;
        const QString source = folder.filePath(QString(name) + ".csv");
        writeText(source, table);
        lab.open(source);
        lab.click("acceptImport");
        lab.key(Qt::Key_T);
        std::string(name) == "steps" ? lab.click(command) : lab.menu("fileMenu", command);
        EXPECT_EQ(lab.text("fileNameEdit"), std::string(name) + "-2.csv");
        lab.answerFileDialog(folder.filePath(name));
        EXPECT_THAT(lab.text("questionText"), HasSubstr("a table that you opened"));
        lab.click("keepFile");
        EXPECT_EQ(readFile(source), table);
    }
}

TEST_F(LostWork, RecoveryIsOfferedWhateverADeadLockSaysAndKnowsItsFile) {
    QString copy;
    {
        Driver lab;
        addScene(lab);
        save(lab);
        addScene(lab);
        copy = crash(lab);
    }
    for (const char* lock : {"", "1\nperceptron-lab\nanother-machine\nabcdef\n123456\n"}) {
        writeText(copy + ".lock", lock);
        Driver lab;
        lab.window.commands().document.guardAgainstCrashes(unsaved.path());
        EXPECT_THAT(lab.text("questionText"), HasSubstr("mine.plab"));
        lab.click("decideLater");
    }
    Driver lab;
    lab.window.commands().document.guardAgainstCrashes(unsaved.path());
    lab.click("restoreWork");
    EXPECT_EQ(lab.window.commands().document.path(), path);
    EXPECT_EQ(unsaved.entryList({"*.plab"}).size(), 1) << "a second crash would lose nothing";
    save(lab);
    EXPECT_EQ(loadLesson(path).scenes.size(), 2);
}

#ifdef Q_OS_UNIX
TEST_F(LostWork, APipeIsWrittenIntoOrRefusedButNeverReplaced) {
    ASSERT_EQ(mkfifo(qPrintable(path), 0600), 0);
    std::string received;
    {
        const std::jthread reader([&] { received = readFile(path); });
        writeText(path, "through the pipe");
    }
    EXPECT_EQ(received, "through the pipe");

    Driver lab;
    save(lab);
    EXPECT_THAT(lab.text("questionText"), HasSubstr("is a pipe or a device"));
    EXPECT_TRUE(isPipeOrDevice(path));
}
#endif

}  // namespace
}  // namespace plab
