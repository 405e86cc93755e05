#include <numeric>

#include "core/data/built_in.h"
#include "tests/ui/driver.h"
#include "ui/plots/plane/crowds.h"
#include "ui/plots/plane/plane_view.h"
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
    lab.menu("planeMenu", "Show every row");
    EXPECT_EQ(lab.plane().rowsOutside(), 0);
}

TEST(Plane, HoveringNamesTheListing) {
    Driver lab("listings-all");
    lab.menu("planeMenu", "Show every row");
    lab.move(lab.plane(), lab.plane().viewport().toPixel({95, 7.9}));
    EXPECT_THAT(plainText(lab.plane().hoverText()).toStdString(),
                HasSubstr("honest\nGamma X, 512 GB, 2017, condition: new\nPrice 95,000 UAH, "
                          "reference 7,900 UAH"));
}

TEST(Plane, TheMagnifierComesOnlyForARowInACrowdAndHidesNothing) {
    for (const char* name : {"listings-separable", "listings-all"}) {
        Driver lab(name, {1366, 768});
        const PlaneView& plane = lab.plane();
        const Magnifier& magnifier = plane.insets().magnifier();
        const Dataset& rows = *builtInData(name);
        EXPECT_TRUE(magnifier.frame().isEmpty()) << "at the start";
        int magnified = 0;
        constexpr int steps = 30;
        for (int step = 0; step < steps; ++step) {
            lab.key(Qt::Key_Right);
            lab.pass(5000);
            if (magnifier.frame().isEmpty()) continue;
            ++magnified;
            const QPointF row = pointOf(rows, lab.training().moment().visit->row);
            EXPECT_LT(QLineF(magnifier.viewport().region.centre(), row).length(), 1e-9);
            const Viewport covered{magnifier.frame(), plane.viewport().toRegion(magnifier.frame())};
            for (const DrawnLine& drawn : plane.content().lines)
                EXPECT_FALSE(covered.visiblePart(drawn.line));
            for (Count other = 0; other < rows.size(); ++other)
                ASSERT_FALSE(covered.region.contains(pointOf(rows, other)));
        }
        EXPECT_GT(magnified, 0);
        EXPECT_LT(magnified, steps) << "a row that stands alone needs none";
    }
}

TEST(Plane, AMagnifierThatIsKeptStandsBeside) {
    Driver lab("fourteen");
    const Magnifier& magnifier = lab.plane().insets().magnifier();
    lab.menu("planeMenu", "Keep a magnifier beside the plane");
    EXPECT_GT(magnifier.frame().left(), lab.plane().viewport().pixels.right());
    EXPECT_EQ(lab.plane().rowsOutside(), 0);
    lab.menu("planeMenu", "Keep a magnifier beside the plane");
    EXPECT_TRUE(magnifier.frame().isEmpty());
}

TEST(Plane, OnlyWrongRowsThatStandAloneGetARingEach) {
    const Dataset& rows = *builtInData("listings-separable");
    const Viewport view{{0, 0, 800, 800}, {{-5, 36}, {-5, 36}}};
    std::vector<Count> all(rows.size());
    std::ranges::iota(all, 0);
    const Crowds crowds(view, rows, all, 10);
    EXPECT_EQ(crowds.lone().size() + crowds.crowded().size(), all.size());
    EXPECT_GT(crowds.lone().size(), 10U);
    for (const Count row : crowds.lone())
        EXPECT_LE(std::ranges::count_if(all,
                                        [&](Count other) {
                                            return QLineF(view.toPixel(pointOf(rows, row)),
                                                          view.toPixel(pointOf(rows, other)))
                                                       .length() < 15;
                                        }),
                  4);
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

    lab.menu("editMenu", "undo");
    EXPECT_EQ(lab.training().settings().start, shifted);
}

TEST(Plane, AVerticalLineIsDrawnWhereItIs) {
    const std::array<LabelledPoint, 2> points{{{1, 0, -1}, {3, 0, 1}}};
    Driver lab({makePlaneData(points), {.start = zeroNeuron(2), .tie = Tie::Mistake}});
    EXPECT_THAT(lab.plane().accessibleDescription().toStdString(),
                HasSubstr("Zero weights make no line"));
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
    EXPECT_EQ(lab.plane().accessibleDescription(), "Every row is called bait");
    const Overview& overview = lab.plane().insets().overview();
    EXPECT_TRUE(overview.viewport().visiblePart(*lab.plane().content().sides));
    lab.click("zero");
    lab.key(Qt::Key_End);
    EXPECT_EQ(lab.plane().accessibleDescription(), "") << "a start with no line is not news";
    EXPECT_TRUE(overview.frame().isEmpty());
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
