#include <QApplication>
#include <QClipboard>
#include <QDialog>

#include "tests/ui/driver.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/plots/timeline.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr double untilStill = 10'000;

TEST(Stepping, OpensOnTheLessonReadyForSpace) {
    Driver lab;
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("w = (0.8000, 0.2000), b = −6.00"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("End of the run: converges at epoch 11"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("w = (−4.8392, 2.8256), b = −0.72"));
    EXPECT_FALSE(lab.window.lab().workspace.clock().isNeeded());

    lab.key(Qt::Key_Space);
    EXPECT_EQ(lab.text("play"), "Pause");
    lab.pass(1e6);
    EXPECT_EQ(lab.text("play"), "Play");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("End of epoch 11 of 11"));
    EXPECT_FALSE(lab.window.lab().workspace.clock().isNeeded());
}

TEST(Stepping, TheCardSpellsOutTheStepsByHand) {
    Driver lab("fourteen");
    lab.key(Qt::Key_R);
    lab.key(Qt::Key_Right);
    lab.pass(untilStill);
    EXPECT_EQ(lab.text("stepCard"),
              "Epoch 1 · correction 1 of 14\n"
              "Row 1 · ▲ bait, y = +1, x = (1.45, 5.49)\n"
              "z = 0.8000 × 1.45 + 0.2000 × 5.49 − 6.00\n"
              "   = −3.7420 < 0, so honest: wrong\n"
              "w ← w + η·y·x      b ← b + η·y\n"
              "w₁ = 0.8000 + 0.08 × 1.45 = 0.9160\n"
              "w₂ = 0.2000 + 0.08 × 5.49 = 0.6392\n"
              "b = −6.00 + 0.08 = −5.92");
    EXPECT_EQ(lab.text("stepEffect"),
              "z of this row: −3.7420 → −1.082592\n"
              "Nearer to the right side, but still wrong.\n"
              "Rows wrong: 7 → 6");
    lab.key(Qt::Key_PageDown);
    lab.key(Qt::Key_PageDown);
    lab.pass(untilStill);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("= −1.64136 < 0, so honest: right"));
    lab.click("stepForward");
    lab.key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                HasSubstr("w₁ = 1.0392 − 0.08 × 5.46 = 0.6024"));
}

TEST(Stepping, TheCardOwnsUpToEveryCorrectionThatDoesHarm) {
    Driver lab;
    int stillWrong = 0;
    int worse = 0;
    for (int correction = 1; correction <= 40; ++correction) {
        lab.key(Qt::Key_Right);
        lab.pass(untilStill);
        const Moment& moment = lab.training().moment();
        const Judge after(lab.training().experiment().data, moment.after.neuron, Tie::Positive);
        const Judge before(lab.training().experiment().data, moment.before.neuron, Tie::Positive);
        const QString card = QString::fromStdString(lab.text("stepEffect"));
        EXPECT_EQ(card.contains("still wrong"), after.isWrong(moment.visit->row));
        EXPECT_EQ(card.contains("sees only this row"), after.wrongRows() > before.wrongRows());
        stillWrong += card.contains("still wrong");
        worse += card.contains("sees only this row");
    }
    EXPECT_GT(stillWrong, 0);
    EXPECT_GT(worse, 0);
}

TEST(Stepping, ARightAnswerOnTheLineHasItsOwnVerdict) {
    Driver lab("and");
    lab.key(Qt::Key_Right);
    lab.pass(untilStill);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("= 0, so output 0: a tie"))
        << "there is no line yet";
    lab.key(Qt::Key_Right);
    lab.key(Qt::Key_Right);
    lab.pass(untilStill);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("= 0, so output 0: on the line"));
}

TEST(Stepping, ACorrectionLightsUpJudgesAndThenSwings) {
    Driver lab("fourteen");
    const Line start{0.8, 0.2, -6};
    const Line corrected{0.916, 0.6392, -5.92};
    const PlaneContent& scene = lab.plane().content();
    lab.key(Qt::Key_Right);
    EXPECT_EQ(scene.markedRows.at(0).row, 0);
    EXPECT_THAT(lab.text("stepCard"), Not(HasSubstr("wrong")));

    lab.pass(330);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("so honest: wrong"));
    EXPECT_THAT(lab.text("stepCard"), Not(HasSubstr("0.9160")));
    EXPECT_EQ(scene.lines.back().line, start);

    const auto slope = [](const Line& line) { return line.w2 / line.w1; };
    lab.pass(150);
    for (int frame = 0; frame < 5; ++frame) {
        const double last = slope(scene.lines.back().line);
        lab.pass(100);
        EXPECT_GT(slope(scene.lines.back().line), last);
        EXPECT_LT(slope(scene.lines.back().line), slope(corrected));
    }
    lab.pass(untilStill);
    EXPECT_EQ(scene.lines.back().line, corrected);
    EXPECT_EQ(scene.lines.front().line, start);
    EXPECT_EQ(scene.lines.front().style, Qt::DashLine);
}

TEST(Stepping, AKeyActsInTheMiddleOfAnAnimation) {
    Driver lab;
    for (int press = 0; press < 3; ++press) lab.key(Qt::Key_Right);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 3 of 104"));
    lab.key(Qt::Key_Left);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 2 of 104"));
    lab.key(Qt::Key_End);
    lab.key(Qt::Key_PageUp);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 104 of 104"));
    lab.key(Qt::Key_Home);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("The start"));
}

TEST(Stepping, AnEpochSweepsThroughItsCorrections) {
    Driver lab;
    lab.click("nextEpoch");
    lab.click("nextEpoch");
    std::set<Count> seen;
    for (int frame = 0; frame < 40; ++frame) {
        seen.insert(lab.training().moment().corrections);
        lab.pass(100);
    }
    EXPECT_EQ(seen.size(), 19U);
    EXPECT_EQ(*seen.begin(), 64);
    EXPECT_THAT(lab.text("stepCard"),
                HasSubstr("End of epoch 2 of 11\nCorrections in this epoch: 19"));
    lab.click("previousEpoch");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("Corrections in this epoch: 63"));
    lab.key(Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_FALSE(lab.find("previousEpoch").isEnabled());
    lab.key(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(lab.player().playhead(), (Playhead{Unit::Epoch, 1}));
}

TEST(Stepping, SpeedChangesThePaceAndNothingElse) {
    Driver lab;
    lab.choose("speed", "16×");
    lab.click("play");
    lab.pass(900);
    lab.key(Qt::Key_Space);
    EXPECT_EQ(lab.player().playhead(), (Playhead{Unit::Correction, 11}));
    EXPECT_EQ(lab.player().frame().phase, 1);
}

TEST(Stepping, TheTimelineScrubs) {
    Driver lab;
    auto& timeline = lab.find<Timeline>();
    const double x = timeline.xOfStep(lab.training().run().stepOfCorrection(104));
    lab.drag(timeline, {20, 10}, {x + 2, 10});
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 104 of 104"));
    lab.click("unit2");
    lab.click(timeline, {timeline.xOfStep(3 * 569 + 40), 10});
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("End of epoch 3 of 11"));
}

TEST(Stepping, TheChartShowsBothRunsGivesValuesAndSeeks) {
    Driver lab;
    auto& chart = lab.find<EpochChart>();
    EXPECT_EQ(chart.series().at(0).endLabel, "cheaper ones: none in epoch 11");
    EXPECT_EQ(chart.series().at(1).endLabel, "all listings: never below 186");
    const QPointF third = chart.viewport().toPixel({3, 100});
    lab.move(chart, third);
    EXPECT_EQ(plainText(chart.hoverText()),
              "Epoch 3\n569 cheaper listings: 6\nAll 1,100 listings: 212");
    lab.click(chart, third);
    EXPECT_EQ(chart.markedEpoch(), 3);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("End of epoch 3"));

    lab.choose("dataSet", "Four listings");
    EXPECT_EQ(chart.series().size(), 1U);
    EXPECT_EQ(chart.markedEpoch(), 0);
}

TEST(Stepping, TheOutcomeIsTrue) {
    Driver lab("listings-all");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("stops at the limit, epoch 60"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("61 of 1,100"));
    lab.type("epochLimitField", "1000");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("The same weights after epochs 80 and 933"));
    lab.choose("dataSet", "XOR gate");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("repeats a cycle"));
}

TEST(Stepping, TheQuestionMarkListsTheKeys) {
    Driver lab;
    lab.key(Qt::Key_Question);
    EXPECT_TRUE(lab.find<QDialog>("keySheet").isVisible());
}

}  // namespace
}  // namespace plab
