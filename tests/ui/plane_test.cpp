#include "core/data/built_in.h"
#include "tests/ui/driver.h"
#include "ui/plots/plane_view.h"
#include "ui/theme.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

double scaleRatio(const Viewport& view) {
    return view.region.x.length() / view.pixels.width() /
           (view.region.y.length() / view.pixels.height());
}

TEST(Plane, ScalesStayEqualThroughResizeZoomAndPan) {
    Driver lab;
    PlaneView& plane = lab.plane();
    for (const QSize size : {QSize(1920, 1080), QSize(1100, 900)}) {
        lab.window.resize(size);
        Driver::settle();
        EXPECT_NEAR(scaleRatio(plane.viewport()), 1, 1e-9);
    }
    const Region home = plane.viewport().region;
    const QPointF pixel = plane.viewport().toPixel({20, 30}).toPoint();
    const QPointF under = plane.viewport().toData(pixel);
    lab.wheel(plane, pixel, 2);
    EXPECT_NEAR(plane.viewport().region.y.length(), 0.64 * home.y.length(), 1e-9);
    EXPECT_NEAR(plane.viewport().toData(pixel).y(), under.y(), 1e-9);
    lab.drag(plane, pixel, pixel + QPointF(0, 50));
    EXPECT_NEAR(plane.viewport().toData(pixel + QPointF(0, 50)).y(), under.y(), 1e-9);
    EXPECT_NEAR(scaleRatio(plane.viewport()), 1, 1e-9);
    lab.click("goHome");
    EXPECT_EQ(plane.viewport().region, home);
}

TEST(Plane, RowsOutsideTheViewAreCountedAndCanBeFitted) {
    Driver lab("listings-all", {1920, 1080});
    const Dataset& rows = *builtInData("listings-all");
    Count outside = 0;
    for (Count row = 0; row < rows.size(); ++row)
        outside += !lab.plane().viewport().region.contains(pointOf(rows, row));
    EXPECT_GT(outside, 0);
    EXPECT_EQ(lab.plane().rowsOutside(), outside);
    lab.click("fitAll");
    EXPECT_EQ(lab.plane().rowsOutside(), 0);
}

TEST(Plane, HoveringNamesTheListing) {
    Driver lab("listings-all");
    lab.click("fitAll");
    lab.move(lab.plane(), lab.plane().viewport().toPixel({95, 7.9}));
    EXPECT_THAT(plainText(lab.plane().hoverText()).toStdString(),
                HasSubstr("honest\nGamma X, 512 GB, 2017, condition: new\nPrice 95,000 UAH, "
                          "reference 7,900 UAH"));
}

TEST(Plane, TheMagnifierFollowsTheRowAndHidesNoOther) {
    for (const char* name : {"listings-separable", "listings-all"})
        for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
            Driver lab(name, size);
            const PlaneView& plane = lab.plane();
            const Dataset& rows = *builtInData(name);
            lab.click("nextEpoch");
            for (int step = 0; step < 3; ++step) {
                lab.key(Qt::Key_Right);
                lab.pass(5000);
                const Region close = plane.magnifier().viewport().region;
                EXPECT_LT(QLineF(close.centre(), pointOf(rows, lab.training().moment().visit->row))
                              .length(),
                          1e-9);
                EXPECT_LT(close.y.length(), plane.viewport().region.y.length() / 6);
            }
            for (Count row = 0; row < rows.size(); ++row) {
                if (!plane.viewport().region.contains(pointOf(rows, row))) continue;
                EXPECT_FALSE(plane.magnifier().frame().contains(
                    plane.viewport().toPixel(pointOf(rows, row))));
            }
        }
}

TEST(Plane, WithNoEmptyCornerTheMagnifierStandsBeside) {
    std::vector<LabelledPoint> grid;
    for (int x = 0; x < 30; ++x)
        for (int y = 0; y < 20; ++y) grid.push_back({1.0 * x, 1.0 * y, x > y ? 1 : -1});
    Driver lab(defaultExperiment(makePlaneData(grid)));
    EXPECT_FALSE(lab.plane().magnifying()) << "evenly spread rows need none";
    lab.click("magnify");
    EXPECT_GT(lab.plane().magnifier().frame().left(), lab.plane().viewport().pixels.right());
    EXPECT_EQ(lab.plane().rowsOutside(), 0);
    lab.click("magnify");
    EXPECT_TRUE(lab.plane().magnifier().frame().isEmpty());
}

TEST(Plane, TheStartLineShiftsAndTurnsUnderThePointer) {
    Driver lab;
    PlaneView& plane = lab.plane();
    const Viewport view = plane.viewport();
    lab.drag(plane, view.toPixel({5, 10}), view.toPixel({10, 10}));
    const Neuron shifted = lab.training().settings().start;
    EXPECT_EQ(shifted.weights, (std::vector{0.8, 0.2}));
    EXPECT_NEAR(shifted.bias, -10, 0.1);

    const QLineF arrow = *plane.arrowOf(0);
    lab.drag(plane, arrow.p2(), arrow.p1().toPoint() + QPointF(0, -100));
    const Neuron turned = lab.training().settings().start;
    EXPECT_NEAR(turned.weights[0], 0, 0.011);
    EXPECT_EQ(turned.weights[1], 0.82);
    EXPECT_NEAR(Line::of(turned).at(view.toData(arrow.p1())), 0, 0.01);
    EXPECT_EQ(lab.training().run().problem().arithmetic(), Arithmetic::Exact);

    lab.click("undo");
    EXPECT_EQ(lab.training().settings().start, shifted);
}

TEST(Plane, AVerticalLineIsDrawnWhereItIs) {
    const std::array<LabelledPoint, 2> points{{{1, 0, -1}, {3, 0, 1}}};
    Driver lab({makePlaneData(points), {.start = zeroNeuron(2), .tie = Tie::Mistake}});
    EXPECT_THAT(lab.plane().accessibleDescription().toStdString(), HasSubstr("zero weights"));
    lab.key(Qt::Key_End);
    const QImage picture = lab.plane().grab().toImage();
    for (const double y : {-0.9, -0.4})
        EXPECT_EQ(picture.pixelColor(lab.plane().viewport().toPixel({2, y}).toPoint()),
                  colours().text);
}

TEST(Plane, ALineOutOfViewIsExplained) {
    Driver lab;
    EXPECT_EQ(lab.plane().accessibleDescription(), "");
    lab.type("startBField", "10");
    EXPECT_EQ(lab.plane().accessibleDescription(), "The line is outside this view");
}

TEST(Plane, ExtremeLinesAreClippedWithoutNonsense) {
    const Viewport view{{0, 0, 100, 100}, {{0, 10}, {0, 10}}};
    for (const double scale : {1e-300, 1.0, 1e300}) {
        EXPECT_EQ(view.visiblePart(Line{scale, 0, -5 * scale}), QLineF(50, 100, 50, 0));
        EXPECT_FALSE(view.visiblePart(Line{scale, scale, -50 * scale}));
    }
    EXPECT_FALSE(view.visiblePart(Line{1e-300, 0, 1e300}));
    EXPECT_FALSE(view.visiblePart(Line{}));
    EXPECT_EQ(view.visiblePart(Line{1, 0, 0}), QLineF(0, 100, 0, 0));
    EXPECT_EQ(view.visiblePart(Line{-1, 0, 0}), QLineF(0, 100, 0, 0));
}

TEST(Layout, NothingIsClippedOnTheTrainPage) {
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(1024, 768)})
        for (const char* name : {"listings-separable", "listings-all", "xor"}) {
            SCOPED_TRACE(std::string(name) + " at " + std::to_string(size.width()));
            Driver lab(name, size);
            EXPECT_EQ(lab.window.size(), size);
            lab.click("conventions");
            for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_End}) {
                lab.key(key);
                lab.pass(5000);
                EXPECT_THAT(lab.layoutFaults(), IsEmpty());
            }
        }
}

}  // namespace
}  // namespace plab
