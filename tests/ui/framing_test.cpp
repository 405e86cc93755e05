
#include "core/data/built_in.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/export/picture.h"
#include "ui/panels/run_content.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

/// Two clouds of rows, each axis with its own scale and its own distance from the origin.
DataPtr farTable(std::uint64_t seed) {
    Random random(seed);
    const auto axis = [&] {
        const double spread = std::pow(10, random.integer(-1, 3));
        return std::pair(
            spread, (random.chance(0.3) ? -spread : spread) * std::pow(10, random.uniform(0, 2.5)));
    };
    const auto [width, x] = axis();
    const auto [height, y] = axis();
    const double gap = random.uniform(0, 4);
    std::vector<LabelledPoint> points;
    for (int row = random.integer(10, 150); row > 0; --row) {
        const int label = row % 2 == 0 ? 1 : -1;
        points.push_back({x + width * (random.normal() + label * gap / 2),
                          y + height * (random.normal() + label * gap / 3), label});
    }
    return makePlaneData(points);
}

/// Of the corrections that leave a line, the share that any of the views shows.
double shareInView(const Run& run, const std::vector<Viewport>& views) {
    Count lines = 0;
    Count shown = 0;
    Cursor cursor(run.problem());
    for (Count correction = 1; correction <= run.corrections(); ++correction) {
        cursor.advanceTo(run.steps(), correction);
        const Line line = lineOf(run.problem(), run.problem().unscale(cursor.state().scaled));
        lines += line.exists();
        shown += std::ranges::any_of(
            views, [&](const Viewport& view) { return view.visiblePart(line).has_value(); });
    }
    return 1.0 * shown / lines;
}

TEST(Framing, TheListingsShowTheLineAtEveryEpochEndAndNearlyEveryCorrection) {
    for (const char* name : {"listings-separable", "listings-all"}) {
        Driver lab(name, {1366, 768});
        const Viewport opening = lab.plane().viewport();
        EXPECT_EQ(opening.region.x.low, -5);
        EXPECT_GE(shareInView(lab.training().run(), {opening}), 0.995) << name;
        while (!lab.player().atEnd()) {
            lab.key(Qt::Key_Right, Qt::ShiftModifier);
            lab.pass(5000);
            EXPECT_TRUE(opening.visiblePart(*lab.plane().content().sides));
            ASSERT_EQ(lab.plane().viewport(), opening);
        }
    }
}

TEST(Framing, SeededTablesFarFromTheOriginKeepTheirLinesInViewAndTheirRowsLarge) {
    Driver lab;
    int withOverview = 0;
    constexpr int tables = 24;
    for (int seed = 1; seed <= tables; ++seed) {
        SCOPED_TRACE(seed);
        Experiment experiment = defaultExperiment(farTable(seed));
        if (seed % 4 == 0) experiment.settings.shuffleSeed = seed;
        if (seed % 6 == 0) experiment.settings.map = FeatureMap::Standardised;
        lab.training().open(experiment);
        Driver::settle();
        const PlaneView& plane = lab.plane();
        const auto viewsNow = [&] {
            std::vector<Viewport> views{plane.viewport()};
            if (!plane.insets().overview().frame().isEmpty())
                views.push_back(plane.insets().overview().viewport());
            return views;
        };
        const std::vector<Viewport> views = viewsNow();
        EXPECT_GE(shareInView(lab.training().run(), views), 0.95);
        EXPECT_EQ(plane.rowsOutside(), 0);
        EXPECT_GT(experiment.data->range(0).length(), 0.29 * views[0].region.x.length());
        EXPECT_GT(experiment.data->range(1).length(), 0.29 * views[0].region.y.length());
        if (views.size() > 1) {
            ++withOverview;
            EXPECT_TRUE(views[1].region.contains({0, 0}));
            EXPECT_TRUE(views[1].region.contains(regionOfRows(*experiment.data).centre()));
        }
        // An export lays the plane out anew, at another size.
        Picture::of(lab.plane(), {800, 600}).toImage();
        EXPECT_GE(shareInView(lab.training().run(), viewsNow()), 0.95);
    }
    EXPECT_GT(withOverview, 0);
    EXPECT_LT(withOverview, tables);
}

TEST(Framing, TheViewHoldsStillWhileASliderIsDraggedAndTheLineIsNeverLost) {
    Driver lab(defaultExperiment(farTable(3)));
    const PlaneView& plane = lab.plane();
    const Viewport opening = plane.viewport();
    lab.key(Qt::Key_End);
    QWidget& slider = lab.find("startBSlider");
    lab.press(slider, {slider.width() * 0.5, 8});
    for (const double share : {0.6, 0.99, 0.2, 0.01}) {
        lab.move(slider, {slider.width() * share, 8});
        EXPECT_EQ(plane.viewport(), opening);
        const Line line = *plane.content().sides;
        const Overview& overview = plane.insets().overview();
        EXPECT_TRUE(opening.visiblePart(line) ||
                    (!overview.frame().isEmpty() && overview.viewport().visiblePart(line)));
    }
    lab.release(slider, {slider.width() * 0.01, 8});
}

TEST(Framing, EachAxisOfATableFitsItsOwnRows) {
    const DataPtr data = makePlaneData({{{29, 70, 1}, {77, 200, -1}}});
    const Framing framing = framingFor(*data);
    EXPECT_FALSE(framing.equalScales);
    EXPECT_GT(framing.home.x.low, 25);
    EXPECT_LT(framing.home.x.high, 81);
}

}  // namespace

}  // namespace plab
