#include <QCheckBox>
#include <QTemporaryDir>

#include "core/data/built_in.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/io/files.h"
#include "ui/lessons/lesson_format.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::HasSubstr;

/// Separable rows whose second feature is in the thousands.
std::string farRows() {
    Random random(4);
    std::string text = "length,mass,kind\n";
    for (int row = 0; row < 60; ++row)
        text += std::to_string(180 + row % 2 * 25 + random.integer(0, 15)) + ',' +
                std::to_string(3500 + random.integer(0, 1500)) +
                (row % 2 ? ",large\n" : ",small\n");
    return text;
}

class FeatureMaps : public testing::Test {
protected:
    void preview(const std::string& table) {
        const QString path = folder.filePath("table.csv");
        writeFile(path, [&](const WriteBytes& write) { write(table); });
        lab.open(path);
    }
    void accept() {
        lab.click("acceptImport");
        lab.window.activateWindow();
        Driver::settle();
    }

    Driver lab;
    QTemporaryDir folder;
};

TEST_F(FeatureMaps, ThePreviewTicksStandardiseOnlyWhereItClearlyHelps) {
    preview("a,b,y\n3,3,1\n4,3,1\n1,1,-1\n");
    EXPECT_FALSE(lab.find<QCheckBox>("importStandardise").isChecked());
    lab.click("importShuffle");
    accept();
    EXPECT_EQ(lab.training().settings().map, FeatureMap::None);
    EXPECT_TRUE(lab.training().settings().shuffleSeed);

    preview(farRows());
    EXPECT_TRUE(lab.find<QCheckBox>("importStandardise").isChecked());
    EXPECT_THAT(lab.text("importScaling"), HasSubstr("the run converges"));
    EXPECT_THAT(lab.layoutFaults(), testing::IsEmpty());
    accept();
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges"));
}

TEST_F(FeatureMaps, TheAdviceIsAButtonAndScalingIsOneClickFromOff) {
    preview(farRows());
    lab.click("importStandardise");
    accept();
    EXPECT_THAT(lab.text("outcome"), HasSubstr("far from the origin"));
    lab.click("standardise");
    EXPECT_THAT(lab.text("planeKey"), HasSubstr("Features: standardised"));
    lab.key(Qt::Key_End);
    const PlaneContent& scene = lab.plane().content();
    ASSERT_EQ(scene.data, lab.training().experiment().data) << "drawn on the original axes";
    for (Count row = 0; row < scene.data->size(); ++row)
        EXPECT_GT(scene.data->label(row) * scene.sides->at(pointOf(*scene.data, row)), 0);
    lab.click("mapOff");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("stops at the limit"));
}

TEST_F(FeatureMaps, BetterFeaturesIsAViewOfTheSettingThatTrainPlaysAndSaves) {
    lab.choose("dataSet", "XOR gate");
    lab.openPage("why");
    lab.click("whyTopic2");
    lab.click("featureMap3");
    lab.openPage("train");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges"));
    lab.key(Qt::Key_Right);
    EXPECT_TRUE(lab.plane().content().curvedBy);
    EXPECT_EQ(readLesson(writeLesson(lab.lessons().snapshot())).live->experiment.settings.map,
              FeatureMap::SumAndProduct);
    lab.openPage("compare");
    EXPECT_THAT(lab.text("methodTable"), HasSubstr("Best possible\t0\t"));
}

TEST_F(FeatureMaps, AVersionOneMapChangesOnlyItsTab) {
    lab.lessons().open(readLesson(R"({"format": "perceptron-lab lesson", "version": 1, "scenes": [
        {"data": "listings-all", "page": "why", "why": {"topic": "features", "map": "log-ratio"}}]})"));
    Driver::settle();
    EXPECT_THAT(lab.text("featureResult"), HasSubstr("Rows wrong: 6 of 1,100"));
    EXPECT_EQ(lab.training().run().finalWrongRows(), 61);
    lab.click("usePreviewMap");
    EXPECT_EQ(lab.training().settings().map, FeatureMap::LogRatio);
    lab.click("featureMap0");
    EXPECT_THAT(lab.text("featureResult"), HasSubstr("Rows wrong: 35 of 1,100"));
}

}  // namespace

}  // namespace plab
