#include <gmock/gmock.h>

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QTableView>
#include <QTemporaryDir>

#include "core/analysis/homework.h"
#include "core/data/built_in.h"
#include "tests/ui/driver.h"
#include "ui/io/files.h"
#include "ui/lessons/lesson_format.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/plane/plane_view.h"

// The Try menu, and homework.

namespace plab {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST(TestRowsInTheWindow, TheLineThatGetsFourteenRightGets135Of569Wrong) {
    Driver lab("fourteen");
    lab.menu("tryMenu", "Test on new rows");
    lab.choose("testSource", "Cheaper listings");
    lab.key(Qt::Key_End);
    EXPECT_THAT(lab.text("outcome"), HasSubstr("Training rows wrong: 0 of 14"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("Test rows wrong: 135 of 569"));
    EXPECT_EQ(lab.find<EpochChart>().series().at(1).endLabel, "test: 135");
    EXPECT_EQ(lab.plane().content().data->size(), 14);
    EXPECT_GT(lab.plane().testRows().markers().size(), 560U);
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    lab.openPage("compare");
    EXPECT_THAT(lab.find("methodTable").property("text").toString().toStdString(),
                HasSubstr("\t0\t135\t"));
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    lab.openPage("train");
    lab.click("testOff");
    EXPECT_FALSE(lab.shows("testPanel"));
    EXPECT_EQ(lab.plane().content().testRows, nullptr);
}

TEST(TestRowsInTheWindow, AShareIsHeldBackAndASecondTableCanBeOpened) {
    Driver lab;
    lab.key(Qt::Key_N);
    EXPECT_TRUE(lab.training().settings().test.isFreshSample);
    lab.choose("testSource", "Hold back a share");
    lab.type("testShareField", "20");
    EXPECT_THAT(lab.text("dataFacts"), HasSubstr("Held back to test: 114"));
    const std::vector<double> before = lab.plane().content().testRows->columns().values;
    lab.click("otherTestRows");
    EXPECT_NE(lab.plane().content().testRows->columns().values, before);
    EXPECT_EQ(lab.plane().content().data->size(), 455);

    const QTemporaryDir folder;
    writeFile(folder.filePath("more.csv"),
              [](const WriteBytes& write) { write("p,r,label\n1,9,1\n9,9,-1\n8,8,1\n"); });
    lab.choose("testSource", "Open a table…");
    lab.answerFileDialog(folder.filePath("more.csv"));
    EXPECT_THAT(lab.text("outcome"),
                HasSubstr("Test rows wrong: 1 of 3\n▲ caught: 1 · missed: 1 · false alarms: 0"));
}

TEST(TestRowsInTheWindow, AHeldOutcomeKeepsTheirResultBack) {
    Driver lab("fourteen");
    lab.key(Qt::Key_N);
    lab.training().workspace().setOutcomeHeld(true);
    lab.player().seek({Unit::Epoch, 2});
    Driver::settle();
    EXPECT_THAT(lab.text("outcome"), Not(HasSubstr("Test rows")));
    EXPECT_EQ(lab.find<EpochChart>().series().at(1).epochs, 2);
}

TEST(Probing, AClickAsksAboutThatSpotAndTheAnswerFollowsThePlayhead) {
    Driver lab;
    const auto words = [&] { return plainText(lab.plane().content().probe->words).toStdString(); };
    lab.click(lab.plane(), lab.plane().viewport().toPixel({30, 10}));
    EXPECT_NEAR(lab.plane().content().probe->at.x(), 30, 0.2);
    lab.type("probe1", "2");
    lab.type("probe2", "9");
    EXPECT_EQ(words(), "z = 0.8 × 2 + 0.2 × 9 − 6\n   = −2.6, so honest");
    lab.key(Qt::Key_End);
    EXPECT_EQ(words(), "z = −4.8392 × 2 + 2.8256 × 9 − 0.72\n   = 15.032, so bait");
    EXPECT_EQ(lab.training().experiment().data, builtInData("listings-separable"));
    lab.click("removeProbe");
    EXPECT_FALSE(lab.plane().content().probe);
}

TEST(Probing, APhonesDetailsGiveItsReferencePriceAndItsAnswer) {
    Driver lab;
    lab.key(Qt::Key_End);
    lab.menu("tryMenu", "Ask about one row");
    lab.choose("probeModel", "Gamma X");
    lab.choose("probeYear", "2023");
    lab.choose("probeCondition", "new");
    lab.choose("probeMemory", "256");
    lab.type("probePrice", "21,000");
    // 24,000 × 0.82 × 1.15 = 22,632.
    EXPECT_THAT(lab.text("probeReference"), HasSubstr("22,630"));
    EXPECT_EQ(lab.plane().content().probe->at, QPointF(21, 22.63));
    EXPECT_EQ(lab.plane().content().probe->answer, -1);
    lab.type("probePrice", "6000");
    EXPECT_EQ(lab.plane().content().probe->answer, 1);
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    lab.choose("dataSet", "XOR gate");
    EXPECT_FALSE(lab.shows("probePanel"));
}

TEST(Pinning, TheLastLineAndTheCurveStayAndASentenceSaysWhatDiffers) {
    Driver lab;
    lab.menu("tryMenu", "Pin this run");
    lab.type("rateField", "0.5");
    lab.click("zero");
    EXPECT_THAT(lab.text("pinned"), HasSubstr("had the start w = (0.8, 0.2), b = −6; η = 0.08."));
    EXPECT_THAT(lab.text("pinned"), HasSubstr("corrections: 104 · epochs: 11"));
    EXPECT_EQ(lab.plane().content().lines.front().line, (Line{-4.8392, 2.8256, -0.72}));
    EXPECT_EQ(lab.plane().content().lines.front().label, "pinned");
    EXPECT_EQ(lab.find<EpochChart>().series().at(1).epochs, 11);
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    lab.choose("dataSet", "OR gate");
    EXPECT_EQ(lab.plane().content().lines.size(), 1U) << "the pinned line is on other axes";
    lab.click("unpin");
    EXPECT_FALSE(lab.shows("pinned"));
}

TEST(Trying, TestRowsTheProbeThePinAndTheTableAreSaved) {
    Driver lab("fourteen");
    for (const Qt::Key key : {Qt::Key_G, Qt::Key_N, Qt::Key_A, Qt::Key_T}) lab.key(key);
    const Lesson saved = lab.lessons().snapshot();
    const Scene read = *readLesson(writeLesson(saved)).live;
    EXPECT_EQ(read.choices.train, saved.live->choices.train);
    EXPECT_TRUE(read.choices.train.probe && read.choices.train.pinned &&
                read.choices.train.stepTable);
    EXPECT_EQ(read.experiment.settings.test.data->columns().values,
              lab.training().settings().test.data->columns().values);
    EXPECT_TRUE(read.experiment.settings.test.isFreshSample);
}

TEST(StepTableInTheWindow, ListsCopiesAndExportsTheStepsSoFar) {
    Driver lab("fourteen");
    lab.menu("tryMenu", "The steps as a table");
    QAbstractItemModel& model = *lab.find<QTableView>("stepTable").model();
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    for (int correction = 0; correction < 3; ++correction) lab.key(Qt::Key_Right);
    QStringList last;
    for (int column = 0; column < model.columnCount(); ++column)
        last << model.index(model.rowCount() - 1, column).data().toString();
    EXPECT_EQ(last.join(' '), "4 4 5.46 5.65 −1 5.877272 wrong 0.6024 0.6176 −5.92");
    EXPECT_EQ(model.rowCount(), 3);
    lab.click("stepLines1");
    EXPECT_EQ(model.rowCount(), 4);
    lab.click("copySteps");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                HasSubstr("\n3\t1\t3\t1.92\t2.06\t-1\t-1.64136\t-1\t0\t"));
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());

    const QTemporaryDir folder;
    lab.click("stepLines0");
    lab.key(Qt::Key_End);
    lab.click("exportSteps");
    lab.answerFileDialog(folder.filePath("steps.csv"));
    EXPECT_EQ(std::ranges::count(readFile(folder.filePath("steps.csv")), '\n'), 1 + 14);
}

TEST(HomeworkInTheWindow, ALecturerSavesBothFilesAndAStudentChecksTheirProblem) {
    Driver lab("toy");
    const QTemporaryDir folder;
    for (const char* button : {"saveWorksheets", "saveOwnWorksheet"}) {
        lab.menu("fileMenu", "Homework…");
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
        lab.click(button);
        for (const char* ending : {".pdf", "-key.pdf"}) {
            lab.answerFileDialog(folder.filePath(QString(button) + ending));
            EXPECT_THAT(readFile(folder.filePath(QString(button) + ending)), StartsWith("%PDF"));
        }
    }
    lab.menu("fileMenu", "Homework…");
    lab.type("homeworkSeed", "5");
    lab.type("homeworkProblem", "12");
    lab.click("openProblem");
    const RunPtr expected = homeworkProblems(30, 5)[11];
    EXPECT_EQ(lab.training().run().data().columns().values, expected->data().columns().values);
    EXPECT_EQ(lab.training().settings(), expected->settings());
    EXPECT_THAT(lab.text("prediction"), HasSubstr("Predict step 1"));
}

TEST(SlidesInTheWindow, TheFileMenuExportsTheLessonAndLeavesTheWindowAlone) {
    Driver lab("toy");
    const Scene scene{.experiment = defaultExperiment(builtInData("toy"))};
    lab.window.commands().document.adopt({.scenes = {scene}}, {});
    const QTemporaryDir folder;
    lab.menu("fileMenu", "Export the lesson as slides…");
    lab.answerFileDialog(folder.filePath("slides.pdf"));
    EXPECT_THAT(lab.notice(), HasSubstr("Saved as slides.pdf"));
    EXPECT_THAT(readFile(folder.filePath("slides.pdf")), HasSubstr("/Count 6"));
    EXPECT_TRUE(lab.player().atStart());
}

}  // namespace
}  // namespace plab
