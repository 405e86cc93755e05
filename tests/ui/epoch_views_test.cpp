#include <QAbstractButton>
#include <QAbstractSlider>
#include <QComboBox>
#include <QLineEdit>

#include "core/data/built_in.h"
#include "tests/ui/driver.h"
#include "ui/lessons/lesson_format.h"
#include "ui/panels/run_content.h"
#include "ui/plots/correction_triangle.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Count ringedRows(const PlaneContent& scene) {
    Count wrong = 0;
    for (Count row = 0; row < scene.data->size(); ++row) wrong += scene.isWrong(row);
    return wrong;
}

TEST(Fan, AnEpochLeavesEveryLineThatItTried) {
    Driver lab("listings-all");
    const PlaneContent& scene = lab.plane().content();
    lab.player().seek({Unit::Epoch, 3});
    lab.click("nextEpoch");
    lab.pass(5000);
    const auto& run = lab.training().run();
    const Count before = run.correctionsUpTo(3 * run.stepsPerEpoch());
    ASSERT_EQ(scene.fan.lines.size(), 203U);
    for (const Count index : {1, 100, 202})
        EXPECT_EQ(scene.fan.lines[index],
                  Line::of(momentAt(run, {Unit::Correction, before + index}).after.neuron));
    EXPECT_EQ(lab.plane().accessibleDescription(), "Every row is called honest");
    lab.key(Qt::Key_Right);
    EXPECT_THAT(scene.fan.lines, IsEmpty()) << "a single correction stands alone";
}

TEST(Fan, WhileAnEpochSweepsTheCardDescribesThePictureBesideIt) {
    Driver lab("listings-all");
    const PlaneContent& scene = lab.plane().content();
    lab.click("nextEpoch");
    for (int frame = 0; frame < 12; ++frame) {
        lab.pass(230);
        const std::string card = lab.text("stepCard");
        EXPECT_THAT(card, HasSubstr("Epoch 1 is under way\nCorrections so far: " +
                                    std::to_string(scene.fan.lines.size()) + '\n'));
        EXPECT_THAT(
            card, HasSubstr("Rows wrong: " +
                            QLocale().toString(qlonglong{ringedRows(scene)}).toStdString() + '\n'));
    }
    lab.pass(1000);
    EXPECT_THAT(lab.text("stepCard"),
                HasSubstr("End of epoch 1 of 60\nCorrections in this epoch: 192"));
}

TEST(EpochSweep, ASlowOnesCardKeepsTheOldLineUntilThePictureMoves) {
    Driver lab("fourteen");
    lab.key(Qt::Key_E);
    lab.key(Qt::Key_Right);
    int waiting = 0;
    for (int frame = 0; frame < 40 && lab.player().frame().sweeping; ++frame, lab.pass(40)) {
        const Moment& moment = lab.training().moment();
        if (revealOf(lab.player().frame()) == Reveal::Update ||
            moment.before.neuron == moment.after.neuron)
            continue;
        ++waiting;
        EXPECT_THAT(lab.text("stepCard"),
                    HasSubstr("Rows wrong: " + std::to_string(moment.before.wrongRows) + '\n'));
        EXPECT_EQ(lab.plane().content().sides, Line::of(moment.before.neuron));
    }
    EXPECT_GT(waiting, 0);
}

TEST(SideBySideView, IsOneClickAwayStepsByEpochAndFollowsTheSliders) {
    Driver lab;
    lab.click("sideBySide");
    EXPECT_EQ(lab.text("leftTitle"), "569 cheaper listings · the start");
    for (int epoch = 0; epoch < 4; ++epoch) lab.key(Qt::Key_Right);
    lab.pass(5000);
    EXPECT_EQ(lab.text("leftTitle"), "569 cheaper listings · corrections in epoch 4: 4");
    EXPECT_EQ(lab.text("rightTitle"), "All 1,100 listings · corrections in epoch 4: 203");
    EXPECT_EQ(lab.find<PlaneView>("leftPlane").accessibleDescription(), "Rows wrong: 2");
    EXPECT_EQ(lab.find<PlaneView>("rightPlane").content().fan.lines.size(), 203U);
    const auto& chart = lab.find<EpochChart>();
    EXPECT_EQ(chart.markedEpoch(), 4);
    EXPECT_EQ(chart.series().at(0).endLabel, "none in epoch 11: it stops");
    EXPECT_EQ(chart.series().at(1).endLabel, "never below 186");

    QWidget& slider = lab.find("startW1Slider");
    lab.press(slider, {slider.width() * 0.2, 8});
    const RunPtr moved = train({builtInData("listings-all"), lab.training().settings()});
    EXPECT_EQ(lab.find<PlaneView>("rightPlane").content().sides,
              Line::of(momentAt(*moved, {Unit::Epoch, 4}).after.neuron));
    lab.release(slider, {slider.width() * 0.2, 8});

    lab.key(Qt::Key_End);
    EXPECT_THAT(lab.text("leftTitle"), HasSubstr("stopped after epoch"));
    EXPECT_THAT(lab.text("rightTitle"), HasSubstr("in epoch 60"));
    lab.click("sideBySide");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("The start"));
}

TEST(SideBySideView, FitsEveryScreenInEveryLanguage) {
    for (const char* language : {"en", "uk", "zh"})
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
            Driver lab("listings-all", size, language);
            lab.click("sideBySide");
            lab.key(Qt::Key_End);
            EXPECT_THAT(lab.layoutFaults(), IsEmpty()) << language << ' ' << size.width();
        }
}

TEST(SideBySideView, IsSavedInASceneAndKeepsAHeldOutcomeBack) {
    Driver lab;
    lab.click("sideBySide");
    lab.key(Qt::Key_Right);
    lab.lessons().addScene();
    lab.lessons().editScene([](auto& scene) { scene.holdOutcome = true; });
    const Lesson lesson = readLesson(writeLesson(lab.lessons().snapshot()));
    Driver other;
    other.lessons().open(lesson);
    Driver::settle();
    EXPECT_THAT(other.text("rightTitle"), HasSubstr("epoch 1: 192"));
    EXPECT_THAT(other.text("sideBySideHeadline"), testing::Not(HasSubstr("never")));
    for (const Series& series : other.find<EpochChart>().series()) {
        EXPECT_EQ(series.epochs, 1);
        EXPECT_EQ(series.endLabel, "");
    }
}

TEST(Triangle, ShowsACorrectionAmongTheWeightsAndEnlargesASmallOne) {
    Driver lab("fourteen", {1366, 768});
    const auto& triangle = lab.find<CorrectionTriangle>();
    lab.key(Qt::Key_Right);
    EXPECT_FALSE(triangle.change()) << "not before the verdict";
    lab.pass(5000);
    ASSERT_TRUE(triangle.change() && triangle.hasRoom());
    EXPECT_EQ(triangle.change()->before, QPointF(0.8, 0.2));
    EXPECT_EQ(triangle.change()->after, QPointF(0.916, 0.6392));
    EXPECT_EQ(triangle.change()->name, "+ 0.08·x");
    EXPECT_FALSE(triangle.enlargesTip());
    EXPECT_EQ(lab.plane().content().inputRow, 0);

    lab.choose("dataSet", "Cheaper listings");
    lab.player().seek({Unit::Correction, 83});
    Driver::settle();
    EXPECT_TRUE(triangle.enlargesTip());
    lab.click("conventions");
    lab.choose("map", "Standardised");
    lab.player().seek({Unit::Correction, 1});
    EXPECT_FALSE(lab.plane().content().inputRow) << "x on the plane is not the neuron's x";
}

TEST(FirstScreen, StatesTheProblemLeadsIntoLessonOneAndHasNoMoreControls) {
    // The first release had 42.
    constexpr int mostControls = 42;
    Driver lab;
    EXPECT_LE(std::ranges::count_if(lab.window.findChildren<QWidget*>(),
                                    [](const QWidget* widget) {
                                        return widget->isVisible() &&
                                               (qobject_cast<const QAbstractButton*>(widget) ||
                                                qobject_cast<const QComboBox*>(widget) ||
                                                qobject_cast<const QAbstractSlider*>(widget) ||
                                                qobject_cast<const QLineEdit*>(widget));
                                    }),
              mostControls);
    EXPECT_THAT(lab.text("introduction"),
                testing::AllOf(HasSubstr("advert for a used phone"), HasSubstr("scams")));
    lab.click("startLesson");
    EXPECT_EQ(lab.lessons().index(), 0);
}

}  // namespace

}  // namespace plab
