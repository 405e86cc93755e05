#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/dataset.h"

namespace plab {

/// One choice on a listing form: what it does to the price, and how common it is.
struct PriceFactor {
    std::string_view name;
    double factor;
    double share;
};

/// A model's factor is its price when new, in UAH.
inline constexpr std::array<PriceFactor, 6> phoneModels{{{"Alfa A5", 5200, 0.24},
                                                         {"Alfa A7", 7400, 0.22},
                                                         {"Beta 12", 12000, 0.18},
                                                         {"Beta 12 Pro", 17500, 0.16},
                                                         {"Gamma X", 24000, 0.12},
                                                         {"Gamma X Ultra", 34000, 0.08}}};
inline constexpr std::array<PriceFactor, 4> phoneConditions{
    {{"new", 1.00, 0.08}, {"very good", 0.88, 0.32}, {"good", 0.75, 0.42}, {"fair", 0.58, 0.18}}};
inline constexpr std::array<PriceFactor, 4> phoneMemories{
    {{"64", 0.85, 0.30}, {"128", 1.00, 0.38}, {"256", 1.15, 0.24}, {"512", 1.32, 0.08}}};
constexpr int oldestPhoneYear = 2017;
constexpr int marketYear = 2024;
constexpr double valueKeptPerYear = 0.82;

struct Listing {
    /// Indices into the three tables above.
    int model = 0;
    int condition = 0;
    int memory = 0;
    int year = marketYear;
    /// In UAH.
    double price = 0;
    bool bait = false;

    double typicalPrice() const;
    /// The typical price rounded to tens, halves to even.
    double referencePrice() const;

    bool operator==(const Listing&) const = default;
};

/// The lesson's listings, with what each cleaning step found.
struct CleanedListings {
    std::vector<Listing> listings;
    /// The first rows as they came: model, year, condition, memory, price and fraud.
    std::vector<std::array<std::string, 6>> firstRawRows;
    Count rawRows = 0;
    Count memoryWithUnit = 0;
    Count duplicates = 0;
    Count emptyCondition = 0;
    Count withoutPrice = 0;
};

/// Cleans the raw table in resources, once.
const CleanedListings& lessonListings();

/// Price and reference price in thousands of UAH; bait is +1.
LabelledPoint toPoint(const Listing& listing);

/// The listing behind a row, if it has one.
const Listing* listingOf(const Dataset& data, Count row);

}  // namespace plab
