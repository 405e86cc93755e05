#include <QSlider>

#include "core/data/built_in.h"
#include "tests/ui/driver.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::HasSubstr;

TEST(Settings, ADraggedSliderRetrainsBothRunsLiveAndUndoesAsOne) {
    Driver lab;
    lab.key(Qt::Key_End);
    const Experiment before = lab.training().experiment();
    auto& slider = lab.find<QSlider>("startW1Slider");
    lab.press(slider, {slider.width() * 0.7, 8});
    for (const double share : {0.8, 0.3, 0.1}) {
        lab.move(slider, {slider.width() * share, 8});
        const Settings& settings = lab.training().settings();
        EXPECT_NEAR(settings.start.weights[0], 20 * share - 10, 1);
        EXPECT_EQ(lab.plane().content().lines.back().line, Line::of(settings.start));
        EXPECT_EQ(lab.training().run().problem().arithmetic(), Arithmetic::Exact);
        EXPECT_EQ(lab.training().moment().after.neuron,
                  train(lab.training().experiment())->finalNeuron());
        EXPECT_EQ(lab.find<EpochChart>().series().at(1).extremes(0, 1).low,
                  train({builtInData("listings-all"), settings})->correctionsPerEpoch()[0]);
    }
    lab.release(slider, {slider.width() * 0.1, 8});
    const Experiment after = lab.training().experiment();

    lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(lab.training().experiment(), before);
    EXPECT_EQ(lab.text("startW1Field"), "0.80");
    EXPECT_FALSE(lab.window.findChild<QAction*>("undo")->isEnabled());
    lab.menu("editMenu", "redo");
    EXPECT_EQ(lab.training().experiment(), after);
}

TEST(Settings, KeysStillWorkAfterASliderAndAfterAField) {
    Driver lab;
    lab.click("startBSlider");
    const Settings set = lab.training().settings();
    lab.key(Qt::Key_Right);
    lab.key(Qt::Key_End);
    EXPECT_EQ(lab.training().settings(), set);
    EXPECT_TRUE(lab.player().atEnd());
    lab.key(Qt::Key_Up);
    EXPECT_NEAR(lab.training().settings().start.bias, set.start.bias + 0.01, 1e-9);

    lab.click("rateField");
    lab.key(Qt::Key_Home);
    EXPECT_TRUE(lab.player().atEnd()) << "a field being typed in keeps its keys";
    lab.type("rateField", "0,5");
    EXPECT_EQ(lab.training().settings().rate, 0.5);
    lab.key(Qt::Key_Home);
    EXPECT_TRUE(lab.player().atStart());
}

TEST(Settings, ThePlayheadSurvivesRetraining) {
    Driver lab;
    for (int press = 0; press < 12; ++press) lab.key(Qt::Key_Right);
    lab.type("epochLimitField", "1");
    lab.click("zero");
    lab.click("reset");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 12 of 104"));
}

TEST(Settings, BadValuesGetAMessageAndChangeNothing) {
    const std::vector<std::array<const char*, 3>> cases{{"rateField", "0", "rate"},
                                                        {"rateField", "-1", "rate"},
                                                        {"rateField", "nan", "not a usable"},
                                                        {"startW1Field", "1e999", "not a usable"},
                                                        {"startW2Field", "<b>x", "“<b>x”"},
                                                        {"epochLimitField", "0", "epoch limit"},
                                                        {"epochLimitField", "2.5", "epoch limit"},
                                                        {"epochLimitField", "1e30", "epoch limit"},
                                                        {"startW1Field", "1e308", "overflow"},
                                                        {"rateField", "1e308", "overflow"}};
    Driver lab;
    const Experiment before = lab.training().experiment();
    for (const auto& [field, typed, message] : cases) {
        SCOPED_TRACE(typed);
        const std::string shown = lab.text(field);
        lab.type(field, typed);
        EXPECT_THAT(lab.notice(), HasSubstr(message));
        EXPECT_EQ(lab.training().experiment(), before);
        EXPECT_EQ(lab.text(field), shown);
        EXPECT_THAT(lab.text("outcome"), HasSubstr("converges at epoch 11"));
        EXPECT_FALSE(lab.window.findChild<QAction*>("undo")->isEnabled());
        lab.click("notice");
    }
}

TEST(Settings, AnOverflowOfOnlyTheOtherListingsRefusesNothing) {
    Driver lab;
    lab.type("rateField", "1e305");
    EXPECT_EQ(lab.training().settings().rate, 1e305);
    EXPECT_EQ(lab.find<EpochChart>().series().size(), 1U);
}

TEST(Settings, ZeroRandomAndReset) {
    Driver lab;
    const Experiment lesson = lab.training().experiment();
    lab.click("zero");
    EXPECT_EQ(lab.training().settings().start, zeroNeuron(2));
    lab.click("random");
    const Neuron first = lab.training().settings().start;
    lab.click("random");
    lab.click("random");
    EXPECT_NE(lab.training().settings().start, first);
    lab.click("reset");
    EXPECT_EQ(lab.training().experiment(), lesson);
}

TEST(Settings, ConventionsAreFoldedAwayAndTakeEffect) {
    Driver lab("and");
    EXPECT_FALSE(lab.shows("tie"));
    lab.type("rateField", "0.1");
    lab.click("conventions");
    lab.choose("tie", "is answered +1");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges at epoch 6"));
    EXPECT_THAT(lab.text("outcome"), testing::Not(HasSubstr("arithmetic")));
    lab.choose("arithmetic", "float, as in Python");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges at epoch 4"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("float arithmetic"));
    lab.click("fixedBias");
    lab.click("shuffle");
    lab.type("shuffleSeed", "7");
    EXPECT_EQ(lab.training().run().finalNeuron().bias, 0);
    EXPECT_EQ(lab.training().run().settings().shuffleSeed, 7U);
}

TEST(Settings, ALongRunNeitherBlocksNorOutlivesTheNextEdit) {
    Driver lab("listings-all");
    lab.training().editSettings({}, [](Settings& settings) { settings.epochLimit = maxEpochs; });
    while (lab.training().run().stop() != Stop::StillRunning)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    EXPECT_THAT(lab.text("outcome"), HasSubstr("Still training"));
    lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(lab.text("outcome"), HasSubstr("stops at the limit, epoch 60"));
}

}  // namespace
}  // namespace plab
