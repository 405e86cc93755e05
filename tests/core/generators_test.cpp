#include "core/data/generators.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/fault.h"
#include "core/training/run.h"

namespace plab {
namespace {

TEST(Generators, ASeedFixesExactlyThatManyRowsOfShortDecimals) {
    const auto all = [](std::uint64_t seed) {
        return std::vector{generateListings(101, seed), generateBlobs(101, seed),
                           generateCircles(101, seed), generateMoons(101, seed)};
    };
    const auto first = all(7);
    for (std::size_t kind = 0; kind < first.size(); ++kind) {
        EXPECT_EQ(first[kind]->size(), 101);
        EXPECT_TRUE(first[kind]->hasBothClasses());
        EXPECT_EQ(first[kind]->places(), 2);
        EXPECT_EQ(first[kind]->columns().values, all(7)[kind]->columns().values);
        EXPECT_NE(first[kind]->columns().values, all(8)[kind]->columns().values);
    }
    EXPECT_EQ(first[0]->names().subject, Subject::Listings);
}

TEST(Generators, AMarketFollowsItsRecipe) {
    const DataPtr data =
        generateListings(40'000, 1, {.fraudShare = 0.3, .dearShare = 0.6, .priceNoise = 0.2});
    double dear = 0;
    double squares = 0;
    for (Count row = 0; row < data->size(); ++row) {
        const double ratio = data->at(row, 0) / data->at(row, 1);
        if (data->label(row) < 0) {
            squares += std::log(ratio) * std::log(ratio);
            continue;
        }
        ASSERT_TRUE((ratio > 0.19 && ratio < 0.46) || (ratio > 2.57 && ratio < 3.84)) << ratio;
        dear += ratio > 1 ? 1 : 0;
    }
    EXPECT_NEAR(data->positives() / 40'000.0, 0.3, 0.01);
    EXPECT_NEAR(dear / data->positives(), 0.6, 0.02);
    EXPECT_NEAR(std::sqrt(squares / (data->size() - data->positives())), 0.2, 0.005);
}

TEST(Generators, BlobsKeepTheirGap) {
    for (const double gap : {0.0, 0.5, 3.0}) {
        const DataPtr data = generateBlobs(5000, 2, gap);
        for (Count row = 0; row < data->size(); ++row)
            ASSERT_GT(data->label(row) * (0.8 * data->at(row, 0) + 0.6 * data->at(row, 1)),
                      gap / 2);
    }
}

TEST(Generators, OnlyBlobsWithAGapConverge) {
    EXPECT_EQ(train(defaultExperiment(generateBlobs(300, 3)))->stop(), Stop::Converged);
    for (const DataPtr& data :
         {generateBlobs(300, 3, -3), generateCircles(300, 3, 0), generateMoons(300, 3, 0)})
        EXPECT_EQ(train(defaultExperiment(data))->stop(), Stop::EpochLimit);
}

TEST(Generators, BadSettingsAreRefused) {
    EXPECT_THROW(generateMoons(0, 1), Fault);
    EXPECT_THROW(generateMoons(maxRows + 1, 1), Fault);
    EXPECT_THROW(generateCircles(9, 1, std::nan("")), Fault);
    EXPECT_THROW(generateListings(9, 1, {.fraudShare = 1.5}), Fault);
}

}  // namespace
}  // namespace plab
