#include "core/data/listings.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "core/decimal.h"
#include "core/formats/cells.h"

namespace plab {
namespace {

constexpr char rawListings[] = {
#include "listings_raw.inc"
};

enum RawColumn { Model, Year, Condition, Memory, AccountAge, Complaints, Price, Fraud };

int indexOfFactor(std::span<const PriceFactor> factors, std::string_view name) {
    return static_cast<int>(std::ranges::find(factors, name, &PriceFactor::name) - factors.begin());
}

CleanedListings cleanListings() {
    const Cells cells(std::string(rawListings, sizeof rawListings), ',');
    CleanedListings result;
    std::set<std::vector<std::string>> seen;
    for (Count row = 1; row < cells.rows(); ++row) {
        ++result.rawRows;
        std::vector<std::string> raw;
        for (int column = Model; column <= Fraud; ++column) raw.emplace_back(cells.at(row, column));

        if (row <= 22)
            result.firstRawRows.push_back(
                {raw[Model], raw[Year], raw[Condition], raw[Memory], raw[Price], raw[Fraud]});
        if (const auto unit = raw[Memory].find(' '); unit != std::string::npos) {
            raw[Memory].resize(unit);
            ++result.memoryWithUnit;
        }
        if (!seen.insert(raw).second) {
            ++result.duplicates;
            continue;
        }
        if (raw[Condition].empty()) {
            raw[Condition] = "good";
            ++result.emptyCondition;
        }
        if (raw[Price].empty()) {
            ++result.withoutPrice;
            continue;
        }
        result.listings.push_back({.model = indexOfFactor(phoneModels, raw[Model]),
                                   .condition = indexOfFactor(phoneConditions, raw[Condition]),
                                   .memory = indexOfFactor(phoneMemories, raw[Memory]),
                                   .year = std::stoi(raw[Year]),
                                   .price = static_cast<double>(std::stoi(raw[Price])),
                                   .bait = raw[Fraud] == "1"});
    }
    return result;
}

}  // namespace

double Listing::typicalPrice() const {
    // The order of the factors decides which way twelve of the lesson's rows round.
    return phoneModels[model].factor * std::pow(valueKeptPerYear, marketYear - year) *
           phoneConditions[condition].factor * phoneMemories[memory].factor;
}

double Listing::referencePrice() const {
    return roundToPlaces(typicalPrice(), -1);
}

const CleanedListings& lessonListings() {
    static const CleanedListings cleaned = cleanListings();
    return cleaned;
}

LabelledPoint toPoint(const Listing& listing) {
    return {listing.price / 1000, listing.referencePrice() / 1000, listing.bait ? 1 : -1};
}

const Listing* listingOf(const Dataset& data, Count row) {
    const std::vector<int>& indices = data.columns().listings;
    if (indices.empty() || indices[row] < 0) return nullptr;
    return &lessonListings().listings[indices[row]];
}

}  // namespace plab
