#include "core/data/built_in.h"

#include <map>
#include <numeric>

#include "core/data/generators.h"
#include "core/data/letters.h"
#include "core/data/listings.h"
#include "core/random.h"

namespace plab {
namespace {

constexpr std::array<std::pair<std::string_view, TruthTable>, 5> namedGates{{
    {"and", {false, false, false, true}},
    {"or", {false, true, true, true}},
    {"nand", {true, true, true, false}},
    {"nor", {true, false, false, false}},
    {"xor", {false, true, true, false}},
}};

constexpr std::array<LabelledPoint, 4> toyRows{{{1, 5, 1}, {2, 9, 1}, {5, 5.2, -1}, {8, 8.4, -1}}};

// clang-format off
constexpr std::array<LabelledPoint, 14> fourteenRows{{
    {1.45, 5.49, 1}, {1.54, 5.38, 1}, {1.92, 2.06, -1}, {5.46, 5.65, -1}, {3.10, 10.99, 1},
    {8.78, 8.83, -1}, {1.33, 1.38, -1}, {3.77, 9.10, 1}, {6.38, 6.55, -1}, {1.40, 6.18, 1},
    {3.62, 3.71, -1}, {2.92, 3.06, -1}, {1.20, 1.39, -1}, {3.02, 3.27, -1}}};
// clang-format on

DataNames listingNames(const char* builtIn) {
    return {.subject = Subject::Listings, .builtIn = builtIn};
}

DataPtr allListings() {
    std::vector<LabelledPoint> points;
    for (const Listing& listing : lessonListings().listings) points.push_back(toPoint(listing));
    DataColumns columns = makePlaneData(points)->columns();
    columns.listings.resize(points.size());
    std::ranges::iota(columns.listings, 0);
    return std::make_shared<Dataset>(2, std::move(columns), listingNames("listings-all"));
}

DataPtr listingsUpToReference(const Dataset& all, DataNames names) {
    std::vector<Count> kept;
    for (Count row = 0; row < all.size(); ++row)
        if (all.at(row, 0) <= all.at(row, 1)) kept.push_back(row);
    return selectRows(all, kept, std::move(names));
}

/// Pictures of E and F, as their halves, their quarters or their pixels, according to the name.
DataPtr lettersAs(std::string_view name, const Dataset& pictures, bool isBuiltIn) {
    DataNames names{
        .builtIn = std::string(isBuiltIn ? name : ""), .positive = "E", .negative = "F"};
    if (name == "letters") return renamed(pictures, names);
    return inkInCells(pictures, name == "letters-2" ? 1 : 2, 2, names);
}

std::map<std::string_view, DataPtr> makeLetterSets() {
    const DataPtr pictures = generateLetters(200, 1);
    std::map<std::string_view, DataPtr> sets;
    for (const std::string_view name : {"letters-2", "letters-4", "letters"})
        sets[name] = lettersAs(name, *pictures, true);
    return sets;
}

std::map<std::string_view, DataPtr> makeBuiltIns() {
    const DataPtr all = allListings();
    std::map<std::string_view, DataPtr> sets{
        {"listings-all", all},
        {"listings-separable", listingsUpToReference(*all, listingNames("listings-separable"))},
        {"fourteen", makePlaneData(fourteenRows, listingNames("fourteen"))},
        {"toy", makePlaneData(toyRows, listingNames("toy"))}};
    for (const auto& [name, outputs] : namedGates) sets[name] = gateData(outputs);
    return sets;
}

}  // namespace

DataPtr builtInData(std::string_view name) {
    // The letters are drawn only when they are first needed, which keeps the launch quick.
    if (name.starts_with("letters")) {
        static const auto letters = makeLetterSets();
        return letters.contains(name) ? letters.at(name) : nullptr;
    }
    static const auto sets = makeBuiltIns();
    const auto found = sets.find(name);
    return found == sets.end() ? nullptr : found->second;
}

DataPtr companionData(const Dataset& data) {
    if (data.names().builtIn == "listings-separable") return builtInData("listings-all");
    if (data.names().builtIn == "listings-all") return builtInData("listings-separable");
    return nullptr;
}

std::string_view builtInSourceOf(const Dataset& data) {
    const DataNames& names = data.names();
    const std::string_view name = names.builtIn.empty() ? names.title : names.builtIn;
    // An edit keeps the name as its title, but a user's file may have such a title too.
    const DataPtr original = builtInData(name);
    return original && original->features() == data.features() &&
                   original->names().subject == names.subject &&
                   original->names().positive == names.positive
               ? name
               : std::string_view();
}

bool hasFreshSample(std::string_view builtInName) {
    const DataPtr data = builtInData(builtInName);
    return data && data->names().subject != Subject::Gate;
}

DataPtr freshSample(std::string_view builtInName, std::uint64_t seed) {
    if (!hasFreshSample(builtInName)) return nullptr;
    // Seed 1 made the built-in letters, and must not come again.
    seed = Random::mix(seed);
    if (builtInName.starts_with("letters"))
        return lettersAs(builtInName, *generateLetters(200, seed), false);
    const DataPtr market = generateListings(1000, seed);
    return builtInName == "listings-all" ? market : listingsUpToReference(*market, market->names());
}

DataPtr gateData(const TruthTable& outputs) {
    DataNames names{.subject = Subject::Gate};
    for (const auto& [name, table] : namedGates)
        if (table == outputs) names.builtIn = name;
    std::vector<LabelledPoint> points;
    for (const double first : {0, 1})
        for (const double second : {0, 1})
            points.push_back({first, second, outputs[points.size()] ? 1 : -1});
    return makePlaneData(points, names);
}

}  // namespace plab
