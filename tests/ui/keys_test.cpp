#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

#include "tests/ui/driver.h"
#include "ui/lessons/lesson_format.h"
#include "ui/shell/language.h"
#include "ui/text/numbers.h"

namespace plab {
namespace {

TEST(Clicker, ArrowsLeaveASceneAndLiftABlankScreenWhilePresenting) {
    for (const auto& [forward, back] :
         {std::pair{Qt::Key_Right, Qt::Key_Left}, std::pair{Qt::Key_Down, Qt::Key_Up}}) {
        Driver lab;
        lab.open("lesson-listings");
        lab.key(Qt::Key_F5);
        lab.key(Qt::Key_B);
        lab.key(forward);
        EXPECT_FALSE(lab.window.commands().presenter.blank());
        EXPECT_EQ(lab.lessons().index(), 0);
        lab.key(forward);
        EXPECT_EQ(lab.lessons().index(), 1);
        lab.key(back);
        EXPECT_EQ(lab.lessons().index(), 0);
    }
}

TEST(Clicker, ASecondPressShowsTheScenesEndingBeforeAThirdLeavesIt) {
    Driver lab("fourteen");
    lab.window.commands().document.adopt(
        {.scenes = Scenes(2, {.experiment = lab.training().experiment(), .stride = maxStride})},
        {});
    Driver::settle();
    lab.key(Qt::Key_PageDown);
    lab.pass(100);
    lab.key(Qt::Key_PageDown);
    EXPECT_EQ(lab.lessons().index(), 0);
    EXPECT_EQ(lab.training().moment().step, lab.training().run().steps());
    lab.key(Qt::Key_PageDown);
    EXPECT_EQ(lab.lessons().index(), 1);
}

TEST(Clicker, AHeldKeySwitchesOnce) {
    Driver lab;
    lab.key(Qt::Key_F5);
    lab.key(Qt::Key_B);
    QTest::simulateEvent(&lab.window, true, Qt::Key_B, {}, "b", true);
    EXPECT_TRUE(lab.window.commands().presenter.blank());
}

TEST(Clicker, ALessonSavedAtItsEndPresentsFromItsFirstScene) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.plab");
    Driver lab("fourteen");
    for (int scene = 0; scene < 3; ++scene) lab.lessons().addScene();
    const auto presentedScene = [&] {
        saveLesson(path, lab.lessons().snapshot());
        Driver reopened;
        reopened.open(path);
        reopened.key(Qt::Key_F5);
        return reopened.lessons().index();
    };
    EXPECT_EQ(presentedScene(), 0);
    lab.lessons().goTo(1);
    EXPECT_EQ(presentedScene(), 1);

    lab.lessons().goTo(2);
    lab.window.commands().present();
    EXPECT_EQ(lab.lessons().index(), 2) << "the user went there";
}

TEST(Wheel, ScrollsThePanelAndChangesNoListOrSlider) {
    Driver lab("fourteen", {1280, 500});
    lab.click("conventions");
    lab.click("startBSlider");
    const Experiment before = lab.training().experiment();
    QScrollBar* bar = nullptr;
    for (const QScrollArea* area : lab.window.findChildren<QScrollArea*>())
        if (area->isAncestorOf(&lab.find("tie"))) bar = area->verticalScrollBar();
    for (const char* name : {"tie", "dataSet", "startBSlider", "rateSlider"}) {
        bar->setValue(0);
        lab.wheel(lab.find(name), {10, 8}, -1);
        EXPECT_EQ(lab.training().experiment(), before) << name;
        EXPECT_GT(bar->value(), 0) << name;
    }
}

#ifdef Q_OS_LINUX
TEST(Keys, WorkByPositionWhereTheLayoutHasOtherLetters) {
    Driver lab;
    const auto press = [&lab](char16_t letter, quint32 keyCode, Qt::KeyboardModifiers held = {}) {
        QKeyEvent event(QEvent::KeyPress, QChar(letter).toUpper().unicode(), held, keyCode, 0, 0,
                        QString(QChar(letter)));
        QApplication::sendEvent(lab.window.windowHandle(), &event);
        Driver::settle();
    };
    press(u'к', 27);
    EXPECT_EQ(lab.player().unit(), Unit::Row);
    lab.click("zero");
    press(u'я', 52, Qt::ControlModifier);
    EXPECT_NE(lab.training().settings().start, zeroNeuron(2));

    lab.click("rateField");
    press(u'у', 26);
    EXPECT_EQ(lab.text("rateField"), "у") << "a field keeps its letters";
    lab.key(Qt::Key_Escape);
    // French has é where 2 is, and Colemak has R where S is.
    press(u'é', 11);
    EXPECT_EQ(lab.window.commands().pages.currentId(), "gates");
    press(u'r', 39, Qt::ControlModifier);
    EXPECT_FALSE(lab.shows("fileDialog"));
}
#endif

TEST(Keys, EachBelongsToOneActionAndIsListedUnderHelp) {
    for (const Language& language : languages) {
        Driver lab("toy", {1024, 768}, language.code);
        lab.openPage("data");
        EXPECT_THAT(lab.layoutFaults(), testing::IsEmpty());
        const QList<QAction*> actions = lab.window.actions() + lab.window.currentPage()->actions();
        lab.menu("helpMenu", "showKeys");
        const QWidget& sheet = lab.find("keySheet");
        EXPECT_EQ(sheet.size().boundedTo({1024, 700}), sheet.size());
        QStringList listed;
        for (const QLabel* text : sheet.findChildren<QLabel*>()) listed << text->text();
        QSet<QKeySequence> taken;
        for (const QAction* action : actions)
            for (const QKeySequence& key : action->shortcuts()) {
                EXPECT_FALSE(taken.contains(key)) << key.toString().toStdString();
                taken << key;
                EXPECT_THAT(listed, testing::Contains(action->iconText()));
            }
        lab.click("closeKeys");
        lab.menu("helpMenu", "about");
        EXPECT_TRUE(lab.shows("aboutSheet"));
    }
}

TEST(TypedNumbers, ACountReadsBackAsTheWindowPrintsIt) {
    for (const Language& language : languages) {
        applyLanguage(language.code);
        for (const Count count : {7, 999, 1000, 12'345, 1'000'000})
            EXPECT_EQ(parseTyped(countText(count)), count) << language.code;
        EXPECT_EQ(parseTyped("0,125"), 0.125);
        EXPECT_EQ(parseTyped("−2,25"), -2.25);
        EXPECT_EQ(parseTyped("1 000,5"), 1000.5);
        EXPECT_EQ(parseTyped("1,00,0"), std::nullopt);
    }
    applyLanguage("uk");
    EXPECT_EQ(parseTyped("1,250"), 1.25);
    Driver lab;
    lab.type("epochLimitField", "1,000");
    EXPECT_EQ(lab.training().settings().epochLimit, 1000);
}

}  // namespace
}  // namespace plab
