#include <QPainter>

#include "core/data/edits.h"
#include "core/data/generators.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::Contains;

constexpr Count manyRows = 100'000;
const Viewport wholeView{{0, 0, 600, 600}, {{-10, 10}, {-10, 10}}};

QImage painted(const std::function<void(QPainter&)>& paint) {
    QImage image(600, 600, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    return image;
}

int pixelsNear(const QImage& image, QPointF point, const QColor& colour) {
    const QPoint centre = wholeView.toPixel(point).toPoint();
    int count = 0;
    for (int y = -10; y < 10; ++y)
        for (int x = -10; x < 10; ++x) {
            const QColor seen = image.pixelColor(centre + QPoint(x, y));
            count += seen.alpha() > 60 && std::abs(seen.red() - colour.red()) < 12 &&
                     std::abs(seen.green() - colour.green()) < 12;
        }
    return count;
}

TEST(Scale, NeitherClassHidesTheOther) {
    RowLayer layer;
    layer.show(wholeView, generateBlobs(manyRows, 1, -5));
    ASSERT_TRUE(layer.isDensity());
    const QImage image = painted([&](QPainter& painter) { layer.paint(painter, 8); });
    EXPECT_GT(pixelsNear(image, {0, 0}, colours().positive), 150);
    EXPECT_GT(pixelsNear(image, {0, 0}, colours().negative), 150);
}

TEST(Scale, LoneRowsKeepTheirMarkersEvenInsideTheOtherClass) {
    RowLayer layer;
    layer.show(wholeView,
               addPoint(addPoint(generateBlobs(manyRows, 1), {-8, 8, 1}), {-2.4, -1.8, 1}));
    EXPECT_THAT(layer.markers(), Contains(manyRows));
    EXPECT_THAT(layer.markers(), Contains(manyRows + 1));
}

TEST(Scale, OnlyTheWrongPartOfACrowdIsHatched) {
    const DataPtr rows = generateBlobs(manyRows, 1);
    RowLayer layer;
    layer.show(wholeView, rows);
    Count asked = 0;
    const QImage image = painted([&](QPainter& painter) {
        layer.paintAboveScene(
            painter, 8,
            [&](Count row) {
                ++asked;
                return rows->at(row, 0) > 2.4;
            },
            false);
    });
    EXPECT_GT(pixelsNear(image, {3, 1.8}, colours().text), 100);
    EXPECT_EQ(pixelsNear(image, {1.8, 1.8}, colours().text), 0);
    EXPECT_LT(asked, manyRows / 10);
}

TEST(Scale, AnyViewCountsTheRowsOutsideAndShowsFewRowsAsMarkers) {
    const DataPtr rows = generateMoons(manyRows, 2);
    Random random(3);
    RowLayer layer;
    for (int trial = 0; trial < 40; ++trial) {
        const Region region = wholeView.region.scaled(
            std::pow(10, random.uniform(-2, 0)), {random.uniform(-4, 4), random.uniform(-2, 2)});
        layer.show({wholeView.pixels, region}, rows);
        std::vector<Count> inside;
        for (Count row = 0; row < manyRows; ++row)
            if (region.contains(pointOf(*rows, row))) inside.push_back(row);
        EXPECT_EQ(layer.rowsOutside(), manyRows - std::ssize(inside));
        EXPECT_EQ(layer.isDensity(), std::ssize(inside) > RowLayer::mostMarkers);
        EXPECT_TRUE(layer.isDensity() || layer.markers() == inside);
    }
}

TEST(Scale, ALoneRowCanBeHoveredAndDraggedInOneUndoStep) {
    Experiment experiment = defaultExperiment(addPoint(generateBlobs(manyRows, 1), {-4, 4, 1}));
    experiment.settings.epochLimit = 2;
    Driver lab(experiment);
    lab.move(lab.plane(), lab.plane().viewport().toPixel({-4, 4}));
    EXPECT_THAT(plainText(lab.plane().hoverText()).toStdString(),
                testing::HasSubstr("Row 100,001"));
    lab.openPage("data");
    const Viewport view = lab.plane().viewport();
    lab.drag(lab.plane(), view.toPixel({-4, 4}), view.toPixel({3, -3}));
    EXPECT_NEAR(lab.training().run().data().at(manyRows, 0), 3, 0.05);
    EXPECT_EQ(lab.training().workspace().history().count(), 1);
}

}  // namespace
}  // namespace plab
