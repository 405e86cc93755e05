#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

#include "core/data/built_in.h"
#include "core/data/edits.h"
#include "tests/ui/driver.h"
#include "tests/ui/patterns.h"
#include "ui/lessons/lesson_format.h"
#include "ui/pages/data/ratio_chart.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/neuron/neuron_view.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/shell/language.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The scene, and the step within it.
std::pair<int, Count> placeInLesson(Driver& lab) {
    const Player* player = lab.window.currentPage()->player();
    return {*lab.lessons().index(), player ? player->track()->stepOf(player->playhead()) : 0};
}

/// The note and all other prose, but not the keys of plots or the cells of tables.
int wordsBesideCaption(Driver& lab) {
    lab.pass(5000);
    QString text = lab.find<ProseView>("caption").text().section('\n', 1);
    for (const ProseView* view : lab.window.currentPage()->findChildren<ProseView*>())
        if (view->isVisible() && !view->objectName().endsWith("Key")) text += ' ' + view->text();
    return static_cast<int>(text.split(QRegularExpression(R"([\s\x{a0}]+)"))
                                .filter(QRegularExpression("[A-Za-z]{2}|^[aA]$"))
                                .size());
}

class EachLesson : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Lessons, EachLesson, testing::ValuesIn(builtInLessons));

TEST_P(EachLesson, PageDownAloneGoesThroughItAndPageUpBack) {
    Driver lab;
    lab.open(GetParam());
    lab.key(Qt::Key_F5);
    std::vector way{placeInLesson(lab)};
    std::map<int, int> clicks;
    std::map<int, std::optional<int>> promised{{0, lab.lessons().clicksOfScene(100)}};
    for (lab.key(Qt::Key_PageDown); placeInLesson(lab) != way.back(); lab.key(Qt::Key_PageDown)) {
        ++clicks[way.back().first];
        promised[*lab.lessons().index()] = lab.lessons().clicksOfScene(100);
        if (const int words = wordsBesideCaption(lab); words > 40)
            ADD_FAILURE() << words << " words in scene " << *lab.lessons().index() + 1;
        way.push_back(placeInLesson(lab));
        EXPECT_THAT(lab.text("caption"), Not(HasSubstr("{")));
        lab.pass(5000);
    }
    EXPECT_EQ(way.back().first, std::ssize(lab.lessons().scenes()) - 1);
    ++clicks[way.back().first];
    for (const auto& [scene, count] : clicks) {
        EXPECT_LE(count, 12) << "scene " << scene + 1;
        EXPECT_EQ(count, promised[scene]) << "scene " << scene + 1;
    }
    EXPECT_GT(way.size(), 12U);

    while (way.size() > 1) {
        way.pop_back();
        lab.key(Qt::Key_PageUp);
        ASSERT_EQ(placeInLesson(lab), way.back());
    }
    EXPECT_FALSE(lab.window.commands().document.modified());
}

class EachShowing : public testing::TestWithParam<std::tuple<std::string, std::string>> {};
INSTANTIATE_TEST_SUITE_P(Lessons, EachShowing,
                         testing::Combine(testing::Values(builtInLessons[0], builtInLessons[1],
                                                          builtInLessons[2]),
                                          testing::Values("en", "uk", "zh")));

TEST_P(EachShowing, EverySceneFitsAProjector) {
    const auto [lesson, language] = GetParam();
    for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
        Driver lab("toy", size, language.c_str());
        lab.open(lesson.c_str());
        lab.window.commands().presenter.start(false);
        for (int index = 0; index < std::ssize(lab.lessons().scenes()); ++index) {
            SCOPED_TRACE("scene " + std::to_string(index + 1) + " at " +
                         std::to_string(size.width()));
            lab.lessons().goTo(index);
            for (const Qt::Key key : {Qt::Key_Backspace, Qt::Key_Right, Qt::Key_End}) {
                // While presenting, the arrow itself could go on to the next scene.
                key == Qt::Key_Right ? lab.window.commands().step(true) : lab.key(key);
                lab.pass(5000);
                EXPECT_THAT(lab.layoutFaults(), IsEmpty());
                for (const QScrollArea* area : lab.window.findChildren<QScrollArea*>())
                    EXPECT_FALSE(area->verticalScrollBar()->isVisible());
            }
            if (size.width() == 1920) {
                EXPECT_GE(lab.shareOfMainView(), 0.45);
            }
        }
    }
}

TEST(Lesson, CaptionsTakeTheirFiguresFromTheLiveRunAndResetRestoresThem) {
    Driver lab;
    lab.open("lesson-listings");
    lab.lessons().goTo(14);
    Driver::settle();
    EXPECT_THAT(lab.text("caption"), HasSubstr("each of the 60 epochs needs at least 186"));
    lab.type("epochLimitField", "2");
    EXPECT_THAT(lab.text("caption"), HasSubstr("each of the 2 epochs needs at least 192"));
    lab.click("resetScene");
    EXPECT_THAT(lab.text("caption"), HasSubstr("each of the 60 epochs needs at least 186"));
}

TEST(Lesson, TheOutcomeIsHeldBackUntilThePlayheadGetsThere) {
    Driver lab;
    lab.open("lesson-listings");
    lab.lessons().goTo(4);
    Driver::settle();
    for (Count epoch = 2; epoch < 5; ++epoch) {
        lab.key(Qt::Key_PageDown);
        lab.pass(5000);
        EXPECT_THAT(
            lab.find<EpochChart>().series().at(0).endLabel.toStdString() + lab.text("stepCard"),
            Not(ContainsPattern("epoch 5|of 5")));
        EXPECT_EQ(lab.find<EpochChart>().series().at(0).epochs, epoch);
    }
    lab.key(Qt::Key_PageDown);
    lab.pass(5000);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("End of epoch 5 of 5"));
}

TEST(OwnLesson, ASceneAddedAfterLeavingABuiltInLessonBeginsANewOne) {
    Driver lab("toy");
    lab.open("lesson-gates");
    lab.click("leaveLesson");
    lab.openPage("train");
    lab.menu("lessonsMenu", "Add the window as a scene…");
    EXPECT_EQ(lab.lessons().scenes().size(), 1);
    lab.choose("sceneFigure", "Epochs of the whole run");
    EXPECT_THAT(lab.lessons().scene()->caption.toStdString(), testing::EndsWith("{epochs}"));

    lab.window.commands().preferences.change(
        [](PreferenceValues& values) { values.language = "uk"; });
    Driver::settle();
    EXPECT_EQ(lab.text("closeScenes"), "Закрити");
}

TEST(OwnLesson, DeletingTheLastSceneOfSomeEditedDataKeepsThatData) {
    Driver lab("and");
    const DataPtr edited = addPoint(lab.training().experiment().data, {2, 2, 1});
    lab.window.commands().document.adopt({.scenes = {{.experiment = defaultExperiment(edited)}}},
                                         {});
    Driver::settle();
    lab.choose("dataSet", "OR gate");
    lab.menu("lessonsMenu", "Edit the scenes…");
    lab.click("deleteScene");
    lab.click("closeScenes");
    EXPECT_TRUE(lab.lessons().snapshot().holds(edited));
    lab.choose("dataSet", "AND gate, edited");
    EXPECT_EQ(lab.training().experiment().data, edited);
}

TEST(Lesson, ThePriceRatiosShowWhyALineExistsAndWhyNoneDoes) {
    Driver lab;
    lab.openPage("data");
    lab.click("dataView2");
    EXPECT_THAT(lab.find<RatioChart>().labels(),
                testing::ElementsAre("Cheap baits: 104 (0.18–0.45)", "Honest: 465 (0.56–1.00)"));
    lab.choose("dataSet", "All listings");
    EXPECT_THAT(lab.find<RatioChart>().labels().join(';').toStdString(),
                ContainsPattern("Cheap baits: 104.*Dear baits: 35"));
    lab.click("dataView1");
    EXPECT_THAT(lab.find("rawTable").property("text").toString().toStdString(),
                HasSubstr("256 GB"));
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
}

TEST(Lesson, ACaptionFollowsTheGatesRunAfterLearnIt) {
    Driver lab;
    lab.window.commands().document.adopt({.scenes = {{.caption = "Wrong: {wrong}",
                                                      .page = "gates",
                                                      .experiment = lab.training().experiment()}}},
                                         {});
    Driver::settle();
    lab.click("gateMode1");
    EXPECT_EQ(lab.text("caption"), "Wrong: 1");
    lab.key(Qt::Key_End);
    EXPECT_EQ(lab.text("caption"), "Wrong: 0");
}

TEST(OwnLesson, TheEditorCoversNothingCountsClicksAndCanShowTheRowsAlone) {
    for (const char* language : {"en", "uk", "zh"}) {
        Driver lab("toy", {1024, 720}, language);
        lab.menu("lessonsMenu", "newScene");
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
        EXPECT_FALSE(lab.find("sceneEditor").isWindow());
    }
    Driver lab("toy");
    lab.menu("lessonsMenu", "newScene");
    lab.key(Qt::Key_Return);
    EXPECT_EQ(lab.text("sceneClicks"), "Clicks: 1");
    for (int correction = 0; correction < 3; ++correction) lab.key(Qt::Key_Right);
    lab.click("endSceneHere");
    EXPECT_EQ(lab.text("sceneClicks"), "Clicks: 4");
    lab.menu("sceneViews", "The rows alone, with no line");
    EXPECT_THAT(lab.plane().content().lines, IsEmpty());
    EXPECT_FALSE(lab.shows("stepCard"));
    lab.click("leaveLesson");
    EXPECT_THAT(lab.plane().content().lines, Not(IsEmpty()));
}

TEST(Lesson, ASavedCopyOfAnEarlierLessonIsStillTranslated) {
    Driver lab("toy", {1280, 720}, "zh");
    lab.window.commands().document.adopt(
        {.scenes = {{.caption = "It had to stop", .experiment = lab.training().experiment()}}}, {});
    Driver::settle();
    EXPECT_THAT(lab.text("caption"), Not(HasSubstr("stop")));
}

TEST(Lesson, AScenesZoomOutlastsTheArrivalOfItsDataOnEveryPage) {
    const Region zoom{{1, 7}, {1, 7}};
    for (const char* page : {"train", "compare", "why", "data"}) {
        SCOPED_TRACE(page);
        Driver lab("letters-4");
        Scene zoomed{.page = page,
                     .experiment = defaultExperiment(builtInData("listings-all")),
                     .zoom = zoom};
        lab.lessons().open({{{.experiment = lab.training().experiment(), .until = {}}, zoomed}});
        Driver::settle();
        lab.key(Qt::Key_PageDown);
        EXPECT_EQ(lab.plane().chosenView(), zoom);
        lab.training().open(defaultExperiment(builtInData("and")));
        Driver::settle();
        EXPECT_EQ(lab.plane().chosenView(), std::nullopt);
    }
}

TEST(Lesson, OnlyTheLastSceneOfPixelsHasTheBoxToDrawIn) {
    Driver lab;
    lab.open("lesson-pixels");
    lab.lessons().goTo(8);
    Driver::settle();
    EXPECT_TRUE(lab.find<NeuronView>().drawingArea().isEmpty());
    lab.key(Qt::Key_PageDown);
    lab.key(Qt::Key_PageDown);
    EXPECT_FALSE(lab.find<NeuronView>().drawingArea().isEmpty());
}

TEST(Lesson, ATruthTableTakesTheRoomThatASlideLeavesButNotAStepsRoom) {
    Driver lab("toy", {1920, 1080});
    lab.open("lesson-gates");
    const auto heightInText = [&] { return 1.0 * lab.find("gateTable").height() / em(1); };
    EXPECT_NEAR(heightInText(), 9, 0.2);
    lab.window.commands().presenter.start(false);
    Driver::settle();
    EXPECT_GT(heightInText(), 18);
    lab.lessons().goTo(5);
    Driver::settle();
    EXPECT_NEAR(heightInText(), 9, 0.2);
}

TEST(Lesson, TheNextScenesResultsAreWorkedOutWhileIdleAndAreTheSame) {
    Driver lab;
    lab.open("lesson-listings");
    lab.lessons().goTo(17);
    Driver::settle();
    const std::string unprepared = lab.text("methodTable");
    lab.lessons().goTo(16);
    Driver::settle();
    const Experiment shown = lab.training().run().problem().experiment();
    lab.lessons().prepareNextScene();
    Driver::settle();
    EXPECT_EQ(lab.training().run().problem().experiment(), shown);

    std::stop_source stopped;
    stopped.request_stop();
    // With a stop already requested, only a run that is ready can be had.
    const RunPtr ready =
        lab.training().preparation(lab.lessons().scenes()[17].experiment)({stopped.get_token()});
    lab.key(Qt::Key_PageDown);
    EXPECT_EQ(lab.training().shown().run, ready);
    EXPECT_EQ(lab.text("methodTable"), unprepared);
    EXPECT_TRUE(lab.screenIsFresh());
}

}  // namespace
}  // namespace plab
