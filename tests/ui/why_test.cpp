#include <QPushButton>
#include <QTest>

#include "core/data/built_in.h"
#include "core/data/edits.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/pages/base/page.h"
#include "ui/pages/why/start_map_view.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(SeparabilityReport, FollowsEditsOnTheTrainPageAndIgnoresTheEpochLimit) {
    Driver lab("toy");
    lab.type("epochLimitField", "1");
    EXPECT_EQ(lab.text("dataVerdict"), "✓ A line can separate them");
    Experiment edited = lab.training().experiment();
    edited.data = addPoint(edited.data, {1, 5, -1});
    lab.training().edit(edited, {});
    Driver::settle();
    EXPECT_EQ(lab.text("dataVerdict"), "✗ No line can separate them");
    lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(lab.text("dataVerdict"), "✓ A line can separate them");
}

TEST(SeparabilityReport, PromisesNothingThatAFixedBiasCannotKeep) {
    Experiment experiment = defaultExperiment(builtInData("and"));
    experiment.settings.fixedBias = true;
    Driver lab(experiment);
    EXPECT_THAT(lab.text("dataVerdict"), HasSubstr("b fixed at 0, training can never converge"));
    lab.type("startBField", "-3");
    EXPECT_THAT(lab.text("dataVerdict"), HasSubstr("b fixed at −3, training may never converge"));
    lab.openPage("why");
    EXPECT_THAT(lab.text("bound"), AllOf(HasSubstr("None"), Not(HasSubstr("At most"))));
}

TEST(WhyPage, ShowsTheHandoutsMarginAndBound) {
    Driver lab;
    lab.openPage("why");
    EXPECT_THAT(lab.text("proof"), AllOf(HasSubstr("Widest margin: 0.154489\n"),
                                         HasSubstr("w = (−5.85885, 2.75189), b = 0.76387")));
    EXPECT_THAT(lab.text("bound"),
                AllOf(HasSubstr("At most 100,021 from this start"), HasSubstr("at most 99,800"),
                      HasSubstr("made 104 and converged"), HasSubstr("R = 48.4688 "),
                      HasSubstr("γ = 0.153424 ")));
    const PlaneContent& scene = lab.plane().content();
    for (const MarkedRow& support : scene.markedRows)
        EXPECT_NEAR(std::abs(scene.lines.back().line.at(pointOf(*scene.data, support.row))), 1,
                    1e-9);
    lab.click("zero");
    EXPECT_THAT(lab.text("bound"), HasSubstr("At most 99,800 from this start"));
}

TEST(WhyPage, RingsTheRowsThatNoLineSplits) {
    Driver lab("xor");
    lab.openPage("why");
    EXPECT_THAT(lab.text("proof"), AllOf(HasSubstr("No line can"), HasSubstr("cross")));
    EXPECT_EQ(lab.plane().content().markedRows.size(), 4U);
    lab.choose("dataSet", "All listings");
    EXPECT_THAT(lab.plane().content().markedRows.size(), AllOf(testing::Ge(2U), testing::Le(4U)));
    for (const MarkedRow& witness : lab.plane().content().markedRows)
        EXPECT_THAT(lab.text("proof"), HasSubstr("Row " + std::to_string(witness.row + 1) + ' '));
    EXPECT_THAT(lab.text("bound"), AllOf(HasSubstr("None."), HasSubstr("made 11,951")));
}

TEST(WhyPage, AClickedCellGivesTheRunThatItStoodFor) {
    Driver lab("fourteen");
    lab.openPage("why");
    lab.click("whyTopic1");
    auto& view = lab.find<StartMapView>();
    const StartMapPtr map = view.map();
    ASSERT_TRUE(map->complete());
    EXPECT_EQ(map->range(), (Interval{-10, 10}));
    EXPECT_EQ(view.path(), (std::vector<PlanePoint>{{0.8, 0.2}}));
    lab.key(Qt::Key_Right);
    EXPECT_EQ(view.path().back(), (PlanePoint{0.916, 0.6392}));

    Random random(5);
    for (int trial = 0; trial < 8; ++trial) {
        const QPointF pixel =
            view.viewport().toPixel({random.uniform(-9.9, 9.9), random.uniform(-9.9, 9.9)});
        lab.move(view, pixel);
        const QString promise = plainText(view.hoverText());
        lab.click(view, pixel);
        const auto& run = lab.training().run();
        const std::vector<double>& start = run.settings().start.weights;
        const StartCell& cell = *map->cell(map->indexOf(start[0]), map->indexOf(start[1]));
        EXPECT_EQ(view.path().front(), cell.start);
        EXPECT_EQ(run.epochs(), cell.epochs);
        EXPECT_TRUE(promise.endsWith(
            ' ' + QString::number(cell.converged ? run.epochs() : run.finalWrongRows())));
        EXPECT_EQ(view.path().size(), run.corrections() + 1U);
    }
    EXPECT_EQ(view.map(), map);
    lab.type("startBField", "2");
    EXPECT_EQ(view.map()->experiment().settings.start.bias, 2);
}

TEST(WhyPage, ASlowMapShowsProgressAndCanBeCancelled) {
    Driver lab("listings-all");
    lab.openPage("why");
    lab.find<QPushButton>("whyTopic1").click();
    auto& view = lab.find<StartMapView>();
    auto* cancel = lab.window.currentPage()->findChild<QPushButton*>("cancelWork");
    ASSERT_TRUE(QTest::qWaitFor([&] { return cancel->isVisible() && view.map(); }, 60'000));
    EXPECT_EQ(lab.text("workStatus"), "Training from every start…");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    lab.click("cancelWork");
    EXPECT_FALSE(view.map()->complete());
    EXPECT_EQ(lab.text("workStatus"), "Cancelled before the end");
    lab.find<QPushButton>("resumeWork").click();
    EXPECT_TRUE(Job::anyBusy());
    lab.openPage("train");
    EXPECT_FALSE(view.map()->complete());
}

TEST(WhyPage, AMapThatLeavesOneClassClaimsNoSeparation) {
    Driver lab("xor");
    lab.openPage("why");
    lab.click("whyTopic2");
    lab.click("featureMap2");
    EXPECT_THAT(lab.text("featureWords"), testing::StartsWith("Only one class is left"));
}

TEST(WhyPage, TheLogRatioLeavesTheHandoutsSixRows) {
    Driver lab("listings-all");
    lab.openPage("why");
    lab.click("whyTopic2");
    EXPECT_THAT(lab.text("featureResult"), HasSubstr("Rows wrong: 35 of 1,100"));
    lab.click("featureMap2");
    EXPECT_THAT(lab.text("featureResult"),
                AllOf(HasSubstr("Rows wrong: 6 of 1,100"), HasSubstr("rows 3, 4, 9, 11, 16, 21, "),
                      testing::EndsWith(": 39, 1, 0")));
    EXPECT_TRUE(lab.find<PlaneView>("originalPlane").content().isWrong(20));
    EXPECT_EQ(lab.training().experiment().data, builtInData("listings-all"));
}

TEST(WhyPage, MapsSolveXorAndAccountForEveryRow) {
    Driver lab("xor");
    lab.openPage("why");
    lab.click("whyTopic2");
    lab.click("featureMap3");
    EXPECT_THAT(lab.text("featureWords"), HasSubstr("A line separates"));
    EXPECT_THAT(lab.text("featureResult"), HasSubstr("Converges at epoch"));
    lab.click("featureMap2");
    EXPECT_THAT(lab.text("featureWords"),
                HasSubstr("Rows left out: 3 (numbers 1, 2, 3). A logarithm"));
    lab.click("featureMap1");
    EXPECT_THAT(lab.text("featureWords"), HasSubstr("less its mean 0.5, divided by 0.5"));
}

TEST(WhyPage, FitsEveryScreenWithAnyData) {
    for (const DataPtr& data : {builtInData("toy"), gateData({}), makePlaneData({})}) {
        Driver lab(defaultExperiment(data));
        lab.openPage("why");
        for (const QSize size : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)}) {
            lab.window.resize(size);
            Driver::settle();
            for (const char* name :
                 {"whyTopic1", "whyTopic2", "featureMap1", "featureMap2", "whyTopic0"}) {
                lab.click(name);
                EXPECT_THAT(lab.layoutFaults(), IsEmpty()) << name << ' ' << size.width();
            }
        }
    }
}

}  // namespace
}  // namespace plab
