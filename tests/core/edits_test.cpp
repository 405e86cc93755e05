#include "core/data/edits.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/data/built_in.h"
#include "core/data/listings.h"
#include "core/data/mapped_data.h"
#include "core/fault.h"
#include "core/random.h"
#include "core/table/import.h"

namespace plab {
namespace {

using testing::ElementsAre;
using RowList = std::vector<Count>;

TEST(Edits, APlaneFillsFromEmptyAndEmptiesAgain) {
    const DataPtr data = addPoint(addPoint(makePlaneData({}), {1, 2, 1}), {3, 4, -1});
    EXPECT_THAT(data->columns().values, ElementsAre(1, 3, 2, 4));
    EXPECT_THAT(relabelRows(data, RowList{0}, -1)->columns().labels, ElementsAre(-1, -1));
    EXPECT_THAT(setCell(data, 1, 1, 9)->columns().values, ElementsAre(1, 3, 2, 9));
    EXPECT_THAT(deleteRows(data, RowList{0})->columns().values, ElementsAre(3, 4));
    EXPECT_EQ(deleteRows(data, RowList{1, 0})->size(), 0);
}

TEST(Edits, WideAndNarrowRowsKeepEveryValueInItsPlace) {
    for (const int features : {3, leastWideFeatures - 1, leastWideFeatures, 40}) {
        SCOPED_TRACE(features);
        // Each value says where it is. The second row lacks one, and is left out.
        std::string text;
        for (int row = 0; row < 5; ++row) {
            for (int feature = 0; feature < features; ++feature)
                text +=
                    row == 1 && feature == 2 ? "," : std::to_string(100 * row + feature) + ".5,";
            text += row % 2 == 0 ? "1\n" : "-1\n";
        }
        DataPtr data = importTable(Table(text, ""), {}).data;
        ASSERT_EQ(data->features(), features);
        EXPECT_EQ(data->range(2), (Interval{2.5, 402.5}));
        data = setCell(addPoint(deleteRows(data, RowList{2}), {7, 8, 1}), 1, 2, -1);
        data = reorderRows(moveRows(data, RowList{0}, 0, 10), RowList{3}, 0);
        EXPECT_THAT(data->column(0), ElementsAre(7, 0.5, 200.5, 400.5));
        EXPECT_THAT(data->column(1), ElementsAre(8, 11.5, 201.5, 401.5));
        EXPECT_THAT(data->column(2), ElementsAre(0, 2.5, -1, 402.5));
        const MappedData scaled(data, FeatureMap::Standardised);
        const std::vector<double> second = scaled.inputs()->column(1);
        EXPECT_NEAR(second[0] + second[1] + second[2] + second[3], 0, 1e-12);
        EXPECT_TRUE(std::ranges::is_sorted(second));
    }
}

TEST(Edits, ReorderingPutsRowsBeforeAnother) {
    const DataPtr toy = builtInData("toy");
    const auto firsts = [&](const RowList& rows, Count before) {
        const DataPtr data = reorderRows(toy, rows, before);
        return data->column(0);
    };
    EXPECT_THAT(firsts({3}, 0), ElementsAre(8, 1, 2, 5));
    EXPECT_THAT(firsts({0, 1}, 3), ElementsAre(5, 1, 2, 8));
    EXPECT_THAT(firsts({1, 0}, 4), ElementsAre(5, 8, 2, 1));
}

TEST(Edits, OnlyAMovedRowLosesItsListing) {
    const DataPtr all = builtInData("listings-all");
    const DataPtr data = addPoint(deleteRows(moveRows(all, RowList{1}, 0.1, 0), RowList{0}), {});
    EXPECT_EQ(listingOf(*data, 0), nullptr);
    EXPECT_EQ(listingOf(*data, 1), listingOf(*all, 2));
    EXPECT_EQ(listingOf(*data, data->size() - 1), nullptr);
    EXPECT_EQ(data->names().subject, Subject::Listings);
    EXPECT_EQ(data->names().builtIn, "");
}

TEST(Edits, MovingThereAndBackRestoresEveryDigit) {
    const DataPtr start = builtInData("fourteen");
    const RowList rows{0, 3, 4, 13};
    Random random(4);
    for (int round = 0; round < 200; ++round) {
        const double dx = random.integer(-9999, 9999) / 1000.0;
        const double dy = random.integer(-99, 99) / 10.0;
        const DataPtr moved = moveRows(start, rows, dx, dy);
        ASSERT_LE(moved->places().value_or(99), 3);
        ASSERT_NEAR(moved->at(3, 0), start->at(3, 0) + dx, 1e-12);
        ASSERT_EQ(moveRows(moved, rows, -dx, -dy)->columns().values, start->columns().values);
    }
}

TEST(Edits, ValuesMustBeFinite) {
    const DataPtr toy = builtInData("toy");
    EXPECT_THROW(setCell(toy, 0, 0, std::nan("")), Fault);
    EXPECT_THROW(addPoint(toy, {HUGE_VAL, 0, 1}), Fault);
    EXPECT_THROW(moveRows(setCell(toy, 0, 0, 1e308), RowList{0}, 1e308, 0), Fault);
}

}  // namespace
}  // namespace plab
