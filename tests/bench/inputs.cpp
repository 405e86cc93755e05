#include "tests/bench/inputs.h"

#include <filesystem>
#include <fstream>

#include "core/data/generators.h"
#include "core/decimal.h"
#include "core/random.h"

namespace plab {
namespace {

constexpr Count million = 1'000'000;

}  // namespace

std::uint64_t benchSeed() {
    const char* seed = std::getenv("PLAB_BENCH_SEED");
    return seed ? std::stoull(seed) : 1;
}

DataPtr millionListings() {
    static const DataPtr data = generateListings(million, benchSeed());
    return data;
}

DataPtr millionSeparableListings() {
    static const DataPtr data = [] {
        const DataPtr market = generateListings(5 * million / 2, benchSeed());
        std::vector<Count> kept;
        for (Count row = 0; row < market->size() && std::ssize(kept) < million; ++row) {
            const double ratio = market->at(row, 0) / market->at(row, 1);
            if (ratio <= 1 && (ratio < 0.5) == (market->label(row) > 0)) kept.push_back(row);
        }
        return selectRows(*market, kept, market->names());
    }();
    return data;
}

DataPtr wideRows() {
    constexpr int features = 60;
    constexpr Count rows = 10'000;
    Random random(benchSeed());
    DataColumns columns{.labels = std::vector<double>(rows)};
    for (int feature = 0; feature < features; ++feature) {
        const double weight = random.normal();
        for (double& sum : columns.labels) {
            columns.values.push_back(roundToPlaces(random.normal(), 2));
            sum += weight * columns.values.back();
        }
    }
    for (double& label : columns.labels) label = (label > 0) != random.chance(0.05) ? 1 : -1;
    return std::make_shared<Dataset>(features, std::move(columns), DataNames());
}

void shareWithPeers(const std::string& name, const Dataset& data) {
    const char* folder = std::getenv("PLAB_BENCH_FOLDER");
    if (!folder) return;
    std::ofstream file(std::filesystem::path(folder) / name, std::ios::binary);
    for (const std::vector<double>* part : {&data.columns().values, &data.columns().labels})
        file.write(reinterpret_cast<const char*>(part->data()), std::ssize(*part) * sizeof(double));
}

}  // namespace plab
