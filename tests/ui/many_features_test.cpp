#include <gmock/gmock.h>

#include <QHeaderView>

#include "core/data/built_in.h"
#include "core/data/letters.h"
#include "tests/ui/driver.h"
#include "ui/lessons/lesson_format.h"
#include "ui/pages/data/row_table.h"
#include "ui/plots/neuron/neuron_view.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(ManyFeatures, TheDataPageGivesItsMiddleToTheTableWhenThereIsNoPlane) {
    Driver lab("letters-4");
    lab.openPage("data");
    EXPECT_GT(lab.find("rowTable").width(), 500);
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    lab.click("emptyPlane");
    EXPECT_LT(lab.find("rowTable").width(), 500);
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
}

TEST(ManyFeatures, ACorrectionCarriesItsRowTowardsItsSideOfTheStrip) {
    Driver lab("letters-4");
    const auto& view = lab.find<NeuronView>();
    for (int correction = 1; correction <= 12; ++correction) {
        lab.key(Qt::Key_Right);
        const Count row = lab.training().moment().visit->row;
        const int label = lab.training().run().data().label(row);
        const double before = view.pixelOfRow(row).x();
        EXPECT_LE(label * (before - view.viewport().toPixel({0, 0}).x()), 1e-6);
        lab.pass(5000);
        EXPECT_GT(label * (view.pixelOfRow(row).x() - before), 5);
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    }
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("w₄ = "));
    lab.type("startW4Field", "2.5");
    EXPECT_EQ(lab.training().settings().start, (Neuron{{0, 0, 0, 2.5}, 0}));
    lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(lab.training().settings().start, zeroNeuron(4));
    lab.move(lab.find<NeuronView>(), {view.width() - 100.0, 80});
    EXPECT_THAT(plainText(view.hoverText()).toStdString(), HasSubstr("bottom right"));
}

TEST(ManyFeatures, TheCardShortensALongSumAndItStillAddsUp) {
    const DataColumns columns{{1, 2, 3, 4, 5, 6}, {1}};
    Driver lab({std::make_shared<Dataset>(6, columns, DataNames()),
                {.start = {{-1, -9, 0.5, -3, 0, -2}, 4}}});
    lab.key(Qt::Key_Right);
    lab.pass(5000);
    EXPECT_THAT(lab.text("stepCard"),
                HasSubstr("z = −9 × 2 − 3 × 4 − 2 × 6 + 4 + 0.5 from 3 more features\n   = −37.5"));
    EXPECT_THAT(lab.text("stepCard"),
                HasSubstr("w₆ = −2 + 1 × 6 = 4\nand likewise for 3 more weights"));
}

TEST(ManyFeatures, OneFeatureTrainsDrawsAndIsCalledSeparable) {
    Driver lab(
        defaultExperiment(std::make_shared<Dataset>(1, DataColumns{{0, 1}, {1, -1}}, DataNames())));
    lab.key(Qt::Key_End);
    EXPECT_THAT(lab.text("dataVerdict"), HasSubstr("can separate"));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges"));
    EXPECT_GT(lab.find<NeuronView>().pixelOfRow(0).x(), lab.find<NeuronView>().pixelOfRow(1).x());
}

TEST(ManyFeatures, PagesThatNeedAPlaneSaySoAndOfferAPair) {
    for (const char* page : {"compare", "why", "data"}) {
        Driver lab("letters-4");
        lab.openPage(page);
        EXPECT_THAT(lab.text("needsPlane"), HasSubstr("this data has 4"));
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
        lab.click("chooseTwoFeatures");
        lab.click("acceptImport");
        EXPECT_FALSE(lab.shows("needsPlane"));
        EXPECT_EQ(lab.plane().content().data->size(), 200);
        EXPECT_EQ(lab.plane().content().data->names().positive, "E");
        lab.key(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_TRUE(lab.shows("needsPlane"));
    }
}

TEST(ManyFeatures, ChoosingAPairKeepsTheShareThatIsHeldBack) {
    Experiment experiment = defaultExperiment(builtInData("letters-4"));
    experiment.settings.test.share = 0.25;
    Driver lab(experiment);
    lab.openPage("compare");
    lab.click("chooseTwoFeatures");
    lab.click("acceptImport");
    EXPECT_EQ(lab.training().run().data().features(), 2);
    EXPECT_EQ(lab.training().run().data().size(), 150);
}

TEST(ManyFeatures, FeaturesOfVeryDifferentSizesAreOfferedStandardising) {
    // Only the small feature tells the classes apart.
    std::vector<LabelledPoint> points(40);
    for (int row = 0; row < 40; ++row)
        points[row] = {row * row % 41 * 47.3 - 1000, row % 2 == 0 ? 0.01 : -0.01,
                       row % 2 == 0 ? 1 : -1};
    Driver lab(defaultExperiment(makePlaneData(points)));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("such different sizes"));
    lab.click("standardise");
    EXPECT_EQ(lab.training().run().stop(), Stop::Converged);
}

TEST(ManyFeatures, TheClassStaysInViewInAWideTable) {
    Driver lab("letters");
    lab.openPage("data");
    const auto classPlace = [&] {
        const QHeaderView& header = *lab.find<RowTable>().horizontalHeader();
        return header.visualIndex(header.count() - 1);
    };
    EXPECT_EQ(classPlace(), 1);
    lab.training().open(defaultExperiment(builtInData("toy")));
    Driver::settle();
    EXPECT_EQ(classPlace(), 3);
    EXPECT_EQ(lab.find<RowTable>().horizontalHeader()->logicalIndex(1), 1);
}

TEST(Pixels, WeightsBeforePlusTheRowMakeTheWeightsAfter) {
    Driver lab("letters");
    auto& view = lab.find<NeuronView>();
    for (int correction = 1; correction <= 8; ++correction) {
        lab.key(Qt::Key_Right);
        lab.pass(5000);
        const NeuronContent& shown = view.content();
        ASSERT_EQ(shown.changeSign, shown.data->label(shown.visited->row));
        for (int pixel = 0; pixel < 400; ++pixel)
            ASSERT_EQ(shown.weightNow(pixel),
                      shown.before.weights[pixel] +
                          shown.changeSign * shown.data->at(shown.visited->row, pixel));
    }
    lab.move(view, view.pixelOfRow(17));
    EXPECT_EQ(view.hoveredRow(), 17);
    EXPECT_THAT(lab.layoutFaults(), IsEmpty());
}

TEST(Pixels, EachStrokeOfADrawingChangesItsZ) {
    Driver lab("letters");
    lab.key(Qt::Key_End);
    auto& view = lab.find<NeuronView>();
    const QRectF pad = view.drawingArea();
    const auto stroke = [&](QPointF from, QPointF to) {
        lab.drag(view, pad.topLeft() + from * pad.width() / 20,
                 pad.topLeft() + to * pad.width() / 20);
        const NeuronContent& shown = view.content();
        double z = shown.after.bias;
        for (int pixel = 0; pixel < 400; ++pixel)
            z += shown.after.weights[pixel] * shown.drawing.at(pixel);
        EXPECT_EQ(shown.probe->at.x(), z);
        return shown.probe->brief.text.toStdString();
    };
    stroke({5, 3}, {5, 17});
    stroke({5, 3}, {15, 3});
    EXPECT_THAT(stroke({5, 10}, {12, 10}), HasSubstr("so F"));
    EXPECT_THAT(stroke({5, 17}, {15, 17}), HasSubstr("so E"));
    EXPECT_EQ(lab.training().run().data().size(), 200);
    lab.click(view, view.clearButton().center());
    EXPECT_FALSE(view.content().probe);
}

TEST(Pixels, TheDataPageMakesLettersAndASavedLessonHoldsThem) {
    Driver lab("toy");
    lab.openPage("data");
    lab.choose("generator", "Pictures of letters");
    lab.choose("negativeLetter", "K");
    const DataPtr made = lab.training().experiment().data;
    EXPECT_EQ(made->columns().values, generateLetters(500, 1, 'E', 'K')->columns().values);
    EXPECT_TRUE(lab.shows("pictureGallery"));
    lab.click("dataNames");
    lab.type("pictureWidth", "7");
    EXPECT_THAT(lab.notice(), HasSubstr("divide the 400"));
    lab.type("pictureWidth", "40");

    const DataPtr read = readLesson(writeLesson(lab.lessons().snapshot())).live->experiment.data;
    EXPECT_EQ(read->columns().values, made->columns().values);
    EXPECT_EQ(read->pictureWidth(), 40);
    EXPECT_EQ(read->names().negative, "K");
}

}  // namespace
}  // namespace plab
