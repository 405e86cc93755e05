#include <set>

#include "core/data/built_in.h"
#include "core/data/generators.h"
#include "tests/ui/driver.h"
#include "tests/ui/patterns.h"
#include "ui/pages/base/page.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/widgets/pick_table.h"

namespace plab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void pickRow(Driver& lab, const char* table, int row) {
    auto& view = lab.find<PickTable>(table);
    lab.click(*view.viewport(), view.visualRect(view.model()->index(row, 1)).center());
}

std::string detailOf(Driver& lab, Method method) {
    pickRow(lab, "methodTable", static_cast<int>(method));
    return lab.text("methodDetail");
}

TEST(ComparePage, ShowsTheHandoutsFiguresForSeparableListings) {
    Driver lab;
    lab.openPage("compare");
    EXPECT_EQ(lab.text("methodTable"),
              "\trows wrong\taccuracy\tbaits caught\tbaits missed\tfalse alarms\n"
              "Rosenblatt\t0\t100.0%\t104\t0\t0\tstopped by itself\n"
              "scikit-learn\t0\t100.0%\t104\t0\t0\tstopped by itself\n"
              "Pocket\t0\t100.0%\t104\t0\t0\tstopped by itself\n"
              "Logistic\t0\t100.0%\t104\t0\t0\tstopped by itself\n"
              "Best possible\t0\t100.0%\t104\t0\t0\texact search\n"
              "Always “honest”\t104\t81.7%\t0\t104\t0\tno training");
    EXPECT_THAT(lab.text("scikitNote"), AllOf(HasSubstr(": 8, 0."), HasSubstr("569 of 569")));
    EXPECT_THAT(lab.text("methodDetail"), HasSubstr("w = (−4.8392, 2.8256), b = −0.72\n"));
    EXPECT_THAT(detailOf(lab, Method::Scikit), HasSubstr("w = (−0.4576, 0.2536), b = 0\n"));
    EXPECT_THAT(detailOf(lab, Method::Logistic),
                HasSubstr("w = (−4.94130, 2.72931), b = −0.37746\n"));
}

TEST(ComparePage, ShowsTheHandoutsFiguresAndTheLuckForAllListings) {
    Driver lab("listings-all");
    lab.openPage("compare");
    EXPECT_THAT(lab.text("methodTable"),
                AllOf(HasSubstr("Rosenblatt\t61\t"), HasSubstr("scikit-learn\t35\t"),
                      HasSubstr("Pocket\t35\t96.8%\t104\t35\t0\tcut off at the limit"),
                      HasSubstr("Logistic\t139\t87.4%\t0\t139\t0\tstopped by itself"),
                      HasSubstr("Best possible\t35\t"), HasSubstr("Always “honest”\t139\t87.4%")));
    EXPECT_THAT(
        lab.text("scikitNote"),
        AllOf(HasSubstr("luck"), HasSubstr("139 after epoch 59; 35 after epoch 60; 139 after "
                                           "epoch 61; 139 after epoch 1,000")));
    EXPECT_THAT(detailOf(lab, Method::Pocket),
                AllOf(HasSubstr("w = (−0.884, 0.4376), b = 0.08\n"), HasSubstr("correction 786")));
    EXPECT_EQ(lab.plane().content().sides, (Line{-0.884, 0.4376, 0.08}));
    EXPECT_THAT(detailOf(lab, Method::Logistic),
                HasSubstr("w = (0.0037585, −0.0218300), b = −1.83311\n"));
    EXPECT_EQ(lab.plane().accessibleDescription(), "Outside this view: Logistic");
    lab.type("epochLimitField", "61");
    EXPECT_THAT(lab.text("methodTable"), HasSubstr("scikit-learn\t139\t"));
}

TEST(ComparePage, LinesDifferInMoreThanColourAndTheTableTakesKeys) {
    Driver lab("fourteen");
    lab.openPage("compare");
    std::set<std::pair<int, double>> strokes;
    for (const DrawnLine& line : lab.plane().content().lines)
        strokes.emplace(line.style, line.width);
    EXPECT_EQ(strokes.size(), 5U);
    lab.find("methodTable").setFocus();
    lab.key(Qt::Key_Down);
    EXPECT_EQ(lab.window.lab().compare.value().method, Method::Scikit);
    EXPECT_THAT(lab.window.currentPage()->copyText().toStdString(),
                HasSubstr(lab.text("methodTable")));
}

TEST(ComparePage, RanksSuspectsAndLinksThemToThePlane) {
    Driver lab;
    lab.openPage("compare");
    lab.click("compareTopic1");
    EXPECT_THAT(lab.text("logisticSummary"), HasSubstr("w = (−4.94130, 2.72931), b = −0.37746\n"));
    EXPECT_THAT(lab.text("suspects"), ContainsPattern("▲ 412\t.*▲ 18\t.*▲ 337\t.*▲ 564\t.*▲ 82\t"));
    pickRow(lab, "suspects", 2);
    EXPECT_EQ(lab.plane().content().markedRows.front().row, 336);
    lab.click(lab.plane(),
              lab.plane().viewport().toPixel(pointOf(*lab.plane().content().data, 411)));
    EXPECT_EQ(lab.window.lab().compare.value().row, 411);
}

TEST(ComparePage, ThresholdAndCChangeTheFitUndoAndRefuseNonsense) {
    Driver lab("listings-all");
    lab.openPage("compare");
    lab.click("compareTopic1");
    const std::string before = lab.text("logisticSummary");
    EXPECT_THAT(before, AllOf(HasSubstr("threshold 0.5: 139"), HasSubstr("No row reaches")));
    lab.type("thresholdField", "0.01");
    EXPECT_THAT(lab.text("logisticSummary"),
                HasSubstr("Caught: 139 · missed: 0 · false alarms: 961"));
    lab.type("logisticCField", "0.0001");
    EXPECT_THAT(lab.text("logisticSummary"), Not(HasSubstr("0.0037585")));
    lab.type("thresholdField", "1");
    EXPECT_THAT(lab.notice(), HasSubstr("below 1"));
    lab.type("logisticCField", "0");
    EXPECT_THAT(lab.notice(), HasSubstr("greater than 0"));
    for (int edit = 0; edit < 2; ++edit) lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(lab.text("logisticSummary"), before);

    lab.window.lab().compare.setValue({});
    Driver::settle();
    EXPECT_THAT(lab.text("methodTable"), HasSubstr("Logistic\t139"));
}

TEST(ComparePage, PastItsStatedSizeTheLineIsOnlyTheBestFound) {
    Experiment experiment = defaultExperiment(generateMoons(30'000, 1));
    experiment.settings.epochLimit = 1;
    Driver lab(experiment);
    lab.openPage("compare");
    EXPECT_THAT(lab.text("methodTable"), ContainsPattern("Best found[^\n]*budget reached"));
    EXPECT_THAT(detailOf(lab, Method::Best), HasSubstr("up to 10,000 distinct points"));
}

TEST(ComparePage, FitsEveryScreenWithAnyData) {
    for (const DataPtr& data : {builtInData("listings-all"), gateData({}), makePlaneData({})}) {
        Driver lab(defaultExperiment(data));
        lab.openPage("compare");
        for (const QSize size : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)})
            for (const char* topic : {"compareTopic1", "compareTopic0"}) {
                lab.window.resize(size);
                Driver::settle();
                lab.click(topic);
                EXPECT_THAT(lab.layoutFaults(), IsEmpty()) << topic << ' ' << size.width();
            }
        QWidget& table = lab.find("methodTable");
        EXPECT_EQ(table.visibleRegion(), QRegion(table.rect()));
        if (!data->hasBothClasses()) {
            EXPECT_THAT(lab.text("methodTable"), HasSubstr("Logistic\tno result"));
        }
    }
}

}  // namespace
}  // namespace plab
